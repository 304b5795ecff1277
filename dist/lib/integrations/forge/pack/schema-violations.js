// Applies a JSON schema as feature-forge does, which knows only a few keywords.
// zod's `fromJSONSchema` would also apply `propertyNames`, and so report a bad `autoVerifyStages` key twice.
import { asObject, getOwn, isObject } from "../../../parsing/json.js";
import { shortenToLine } from "../../../wording/shorten.js";
const isTextList = (value) => Array.isArray(value) && value.every((name) => typeof name === "string");
const isNumber = (value) => typeof value === "number";
const isTypeRule = (value) => typeof value === "string" || isTextList(value);
const isList = (value) => Array.isArray(value);
/** Where a value breaks a JSON schema, by the keywords that forge applies. Throws if the schema is malformed. */
export function findSchemaViolations(document, schema) {
    return checkValue(document, schema, "$", schema);
}
function checkValue(value, node, path, root) {
    const locate = (problem) => `${shortenToLine(path)} ${problem}`;
    if (node === true || node === undefined)
        return [];
    if (node === false)
        return [locate("is not allowed")];
    if (!isObject(node))
        throw new Error(locate("has a rule that is not an object"));
    const rule = typeof node.$ref === "string" ? resolveReference(root, node.$ref) : node;
    const getKeyword = (name, isValid) => {
        const given = rule[name];
        if (given === undefined || isValid(given))
            return given;
        throw new Error(locate(`has a rule with a bad "${name}"`));
    };
    const types = [getKeyword("type", isTypeRule) ?? []].flat();
    if (types.length > 0 && !types.some((type) => isOfType(value, type))) {
        return [locate(`must be of type ${types.join(" or ")}, not ${getJsonType(value)}`)];
    }
    const choices = getKeyword("enum", isList);
    if (choices && !choices.includes(value))
        return [locate(`must be one of ${JSON.stringify(choices)}`)];
    if (isNumber(value)) {
        const minimum = getKeyword("minimum", isNumber) ?? value;
        const maximum = getKeyword("maximum", isNumber) ?? value;
        if (value < minimum)
            return [locate(`must be at least ${minimum}, not ${value}`)];
        return value > maximum ? [locate(`must be at most ${maximum}, not ${value}`)] : [];
    }
    if (isList(value)) {
        const items = isObject(rule.items) ? rule.items : undefined;
        return value.flatMap((item, index) => checkValue(item, items, `${path}[${index}]`, root));
    }
    if (!isObject(value))
        return [];
    const members = getKeyword("properties", isObject);
    const missingKeys = (getKeyword("required", isTextList) ?? []).filter((key) => !Object.hasOwn(value, key));
    const memberViolations = Object.entries(value).flatMap(([key, member]) => checkValue(member, getOwn(members, key) ?? rule.additionalProperties, `${path}.${key}`, root));
    return missingKeys.map((key) => locate(`lacks "${key}"`)).concat(memberViolations);
}
function resolveReference(root, reference) {
    const [, ...steps] = reference.split("/");
    const target = steps.reduce((node, step) => getOwn(asObject(node), step), root);
    if (reference.startsWith("#") && isObject(target))
        return target;
    throw new Error(`nothing is defined at ${shortenToLine(reference)}`);
}
function getJsonType(value) {
    if (value === null)
        return "null";
    return isList(value) ? "array" : typeof value;
}
function isOfType(value, type) {
    return type === "integer" ? Number.isInteger(value) : type === getJsonType(value);
}
