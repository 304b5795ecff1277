// zod's `fromJSONSchema` would also apply `propertyNames`, and so report a bad `autoVerifyStages` key twice.

import { getOwn, isObject, type JsonObject } from "../../../parsing/json.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { objectOf } from "./json-file.js";

const isNames = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((name) => typeof name === "string");
const isNumber = (value: unknown): value is number => typeof value === "number";
const isTypes = (value: unknown): value is string | string[] => typeof value === "string" || isNames(value);
const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** Where a value breaks a JSON schema, by the keywords that forge applies. Throws if the schema is malformed. */
export function violationsOf(document: unknown, schema: JsonObject): string[] {
  return visit(document, schema, "$", schema);
}

function visit(value: unknown, node: unknown, path: string, root: JsonObject): string[] {
  const here = (problem: string) => `${shortenToLine(path)} ${problem}`;
  if (node === true || node === undefined) return [];
  if (node === false) return [here("is not allowed")];
  if (!isObject(node)) throw new Error(here("has a rule that is not an object"));
  const rule = typeof node.$ref === "string" ? definition(root, node.$ref) : node;
  const keyword = <T>(name: string, fits: (given: unknown) => given is T): T | undefined => {
    const given = rule[name];
    if (given === undefined || fits(given)) return given;
    throw new Error(here(`has a rule with a bad "${name}"`));
  };

  const types = [keyword("type", isTypes) ?? []].flat();
  if (types.length > 0 && !types.some((type) => isOfType(value, type))) {
    return [here(`must be of type ${types.join(" or ")}, not ${typeOf(value)}`)];
  }
  const choices = keyword("enum", isList);
  if (choices && !choices.includes(value)) return [here(`must be one of ${JSON.stringify(choices)}`)];
  if (isNumber(value)) {
    const [least = value, most = value] = [keyword("minimum", isNumber), keyword("maximum", isNumber)];
    if (value < least) return [here(`must be at least ${least}, not ${value}`)];
    return value > most ? [here(`must be at most ${most}, not ${value}`)] : [];
  }
  if (isList(value)) {
    const items = isObject(rule.items) ? rule.items : undefined;
    return value.flatMap((item, index) => visit(item, items, `${path}[${index}]`, root));
  }
  if (!isObject(value)) return [];
  const members = keyword("properties", isObject);
  const absent = (keyword("required", isNames) ?? []).filter((key) => !Object.hasOwn(value, key));
  return [
    ...absent.map((key) => here(`lacks "${key}"`)),
    ...Object.entries(value).flatMap(([key, member]) =>
      visit(member, getOwn(members, key) ?? rule.additionalProperties, `${path}.${key}`, root),
    ),
  ];
}

function definition(root: JsonObject, reference: string): JsonObject {
  const [, ...steps] = reference.split("/");
  const target = steps.reduce<unknown>((node, step) => getOwn(objectOf(node), step), root);
  if (reference.startsWith("#") && isObject(target)) return target;
  throw new Error(`nothing is defined at ${shortenToLine(reference)}`);
}

const typeOf = (value: unknown) => (value === null ? "null" : isList(value) ? "array" : typeof value);
const isOfType = (value: unknown, type: string) =>
  type === "integer" ? Number.isInteger(value) : type === typeOf(value);
