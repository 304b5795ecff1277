import { parseJsonDocument } from "../../../parsing/json-document.js";
import { createVersionFault, NOT_COMPARABLE, parseRangeChoice } from "../../pins/pin.js";
/** FVM's file names a release, or else a channel, a commit or a fork's version. */
export async function readFvmConfig(text) {
    const { content, lineOf } = await parseJsonDocument(text);
    const key = "flutter" in content ? "flutter" : "flutterSdkVersion";
    const version = content[key];
    if (version === undefined || version === null)
        return [];
    if (typeof version !== "string")
        return [createVersionFault("flutter", version, lineOf(key))];
    const release = /^v?(\d+\.\d+\.\d+)/.exec(version)?.[1];
    const choice = parseRangeChoice(release ?? "") ?? NOT_COMPARABLE;
    return [{ name: "flutter", text: version, install: release, choices: [choice], line: lineOf(key) }];
}
