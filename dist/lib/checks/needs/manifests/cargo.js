import { isObject } from "../../../parsing/json.js";
import { parseTomlDocument } from "../../../parsing/toml.js";
import { createVersionFault } from "../../pins/pin.js";
import { createRangeEntry } from "./ranges.js";
/**
 * Cargo's `rust-version` is a floor. A member that inherits it gives no entry of its own, and so is held to the
 * workspace's, in a folder above.
 */
export async function readCargoToml(text) {
    const toml = await parseTomlDocument(text);
    const members = [toml.get("package", "rust-version"), toml.get("workspace", "package", "rust-version")];
    return members.flatMap(({ value, line }) => {
        const isInherited = isObject(value) && value.workspace === true;
        if (value === undefined || isInherited)
            return [];
        if (typeof value !== "string" || !/^\d+(\.\d+){0,2}$/.test(value))
            return [createVersionFault("rustc", value, line)];
        return [createRangeEntry("rustc", `>=${value}`, `>=${value}`, line)];
    });
}
