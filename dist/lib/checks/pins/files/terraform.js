import { findRequiredVersion } from "../../../parsing/terraform.js";
import { readOptionalFile } from "../folder.js";
import { NOT_COMPARABLE, parseRangeChoice } from "../pin.js";
import { parseVersionChoice } from "../spellings/index.js";
import { listContentLines } from "./lines.js";
import { readSingleVersion } from "./version-file.js";
const MAX_SOURCE_FILES = 200;
/** What grep and JavaScript read alike: anchors, digits, dots and `[0-9]`, each perhaps with a star. */
const PORTABLE_PATTERN = /^\^?((\d|\\?\.|\[0-9\])\*?){1,30}\$?$/;
/** With more stars, a pattern could be slow even on a short version. */
const MAX_STARS = 2;
/** tfenv's file: a version, `latest`, `latest:REGEX`, or a keyword that defers to `required_version` in the sources. */
export async function readTerraformVersion(text, folder) {
    const [first] = listContentLines(text);
    if (first?.text !== "min-required" && first?.text !== "latest-allowed") {
        return readSingleVersion(text, "terraform", parseTfenvChoice);
    }
    const { text: keyword, line } = first;
    const constraint = await findConstraint(folder);
    const wanted = keyword === "min-required" ? getFirstVersion(constraint) : constraint;
    const choice = parseRangeChoice(wanted.replaceAll("~>", "~="), { python: true });
    if (!choice)
        return [{ name: "terraform", text: keyword, choices: [NOT_COMPARABLE], line }];
    return [{ name: "terraform", text: `${keyword}, which is ${wanted}`, install: wanted, choices: [choice], line }];
}
function parseTfenvChoice(text) {
    if (!text.startsWith("latest:"))
        return parseVersionChoice("terraform", text);
    const pattern = text.slice("latest:".length);
    const starCount = pattern.split("*").length - 1;
    if (!PORTABLE_PATTERN.test(pattern) || starCount > MAX_STARS)
        return NOT_COMPARABLE;
    return { accepts: (version) => new RegExp(pattern).test(version.slice(0, 40)) };
}
/** The first `required_version` of the folder's sources. Empty where they have none. */
async function findConstraint(folder) {
    const sourceFiles = [...folder.names].filter((name) => /\.tf(\.json)?$/.test(name));
    for (const name of sourceFiles.slice(0, MAX_SOURCE_FILES)) {
        const required = findRequiredVersion(await readOptionalFile(folder, name));
        if (required)
            return required.constraint;
    }
    return "";
}
/** tfenv takes the first version in the constraint, whatever its sign, and fills it up with zeros. */
function getFirstVersion(constraint) {
    const numbers = /\d+(\.\d+){0,2}/.exec(constraint)?.[0].split(".");
    return numbers?.concat("0", "0").slice(0, 3).join(".") ?? "";
}
