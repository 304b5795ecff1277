import { DoctorError } from "../errors.js";
import { shortenToLine } from "../wording/shorten.js";
import { isObject } from "./json.js";
/** Stops at the first issue: listing a million of them would exhaust the heap. */
const STOP_AT_FIRST_ISSUE = { abortEarly: true, reportInput: true };
/** `value` as `schema` describes it, or a DoctorError that names the member. `at` is where it sits in its document. */
export function parseWithSchema(schema, value, ...at) {
    const result = schema.safeParse(value, STOP_AT_FIRST_ISSUE);
    if (result.success)
        return result.data;
    const [issue] = result.error.issues;
    const steps = [...at, ...(issue?.path ?? [])];
    const member = steps.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`)).join("");
    throw new DoctorError("E_REPORT", `${shortenToLine(member.slice(1), 200)} ${issue ? describeIssue(issue) : "is not valid"}`);
}
function describeIssue(issue) {
    if (issue.input === undefined)
        return "is missing";
    const found = `is ${describeValue(issue.input)}`;
    if (issue.code === "invalid_type")
        return `${found}, not of type ${issue.expected}`;
    if (issue.code === "invalid_value")
        return `${found}, not ${issue.values.map(describeValue).join(" or ")}`;
    return `${found} (${issue.message})`;
}
function describeValue(value) {
    if (Array.isArray(value))
        return "a list";
    if (isObject(value))
        return "an object";
    return shortenToLine(typeof value === "string" ? `"${value}"` : String(value), 60);
}
