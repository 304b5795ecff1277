import { createScanner } from "jsonc-parser";
import { asObject } from "../../../parsing/json.js";
import { STAGES } from "../contract.js";
import { readJsonFile } from "./json-file.js";
export async function readConfig(host, path) {
    const file = await readJsonFile(host, path);
    const verifiableStages = STAGES.slice(0, -1);
    const stages = Object.keys(asObject(file.value.autoVerifyStages));
    return {
        ...file,
        duplicateKeys: findRepeatedKeys(file.text ?? ""),
        invalidAutoVerifyKeys: stages.filter((stage) => !verifiableStages.includes(stage)).sort(),
    };
}
/** Takes valid JSON, and lists an inner object's keys before its parent's. It scans tokens, since a parser would recurse. */
function findRepeatedKeys(json) {
    const scanner = createScanner(json, true);
    const openObjects = [];
    const repeated = [];
    let previousToken = "";
    while (scanner.getPosition() < json.length) {
        scanner.scan();
        const symbol = json[scanner.getTokenOffset()];
        const object = openObjects.at(-1);
        if (symbol === "{")
            openObjects.push({ seen: new Set(), repeats: [] });
        else if (symbol === "}")
            repeated.push(openObjects.pop()?.repeats ?? []);
        else if (symbol === ":" && object?.seen.has(previousToken))
            object.repeats.push(previousToken);
        else if (symbol === ":")
            object?.seen.add(previousToken);
        previousToken = scanner.getTokenValue();
    }
    return repeated.flat();
}
