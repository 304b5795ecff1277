/** One pattern that matches any of these, so that each spelling of a message can stand on its own line. */
export function anyOf(...spellings: RegExp[]): RegExp {
  return new RegExp(spellings.map(({ source }) => source).join("|"));
}

export function anyOfIgnoringCase(...spellings: RegExp[]): RegExp {
  return new RegExp(spellings.map(({ source }) => source).join("|"), "i");
}
