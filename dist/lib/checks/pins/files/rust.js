import { parseTomlDocument } from "../../../parsing/toml.js";
import { createEntry, createVersionFault, NOT_COMPARABLE } from "../pin.js";
import { parseVersionChoice } from "../spellings/index.js";
import { listContentLines } from "./lines.js";
import { readSingleVersion } from "./version-file.js";
/** `rust-toolchain`, which is either TOML or the bare name of a toolchain. */
export function readRustToolchain(text) {
    const isToml = listContentLines(text).some((line) => /[[=]/.test(line.text));
    return isToml ? readToolchainTable(text) : readSingleVersion(text, "rustc");
}
/** `rust-toolchain.toml`. Where a folder has both files, rustup reads only the other. */
export function readRustToolchainToml(text, { names }) {
    return names.has("rust-toolchain") ? [] : readToolchainTable(text);
}
/** The table names a channel or the path of a toolchain. */
async function readToolchainTable(text) {
    const toml = await parseTomlDocument(text);
    if (toml.get("toolchain").value === undefined)
        return [{ fault: "it has no [toolchain] table" }];
    const { value: channel, line } = toml.get("toolchain", "channel");
    if (typeof channel === "string") {
        return [createEntry({ name: "rustc", text: channel, line }, parseVersionChoice("rustc", channel))];
    }
    if (channel !== undefined)
        return [createVersionFault("rustc", channel, line)];
    const path = toml.get("toolchain", "path");
    if (typeof path.value !== "string")
        return [];
    return [{ name: "rustc", text: path.value, choices: [NOT_COMPARABLE], line: path.line }];
}
