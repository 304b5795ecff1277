export function asText(value: unknown): string | null {
  return typeof value === "string" ? value : null;
}

/** A string with more than space in it. */
export function asNonBlankText(value: unknown): string | null {
  return typeof value === "string" && value.trim() !== "" ? value : null;
}
