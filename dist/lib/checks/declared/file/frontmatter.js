import { isMap } from "yaml";
import { getErrorMessage } from "../../../errors.js";
import { groupBy } from "../../../group-by.js";
import { parseYaml } from "../../../parsing/yaml.js";
import { shortenToLine } from "../../../wording/shorten.js";
/** Parsing cannot be interrupted, and real front matter is far shorter. */
const MAX_LENGTH = 64 * 1024;
/** What keeps a page from opening with valid YAML front matter that has each of `keys`, in words to follow its name. */
export function findFrontmatterProblem(page, keys) {
    if (!/^---[ \t]*\n/.test(page))
        return "has no front matter: its first line is not ---";
    const end = page.slice(0, MAX_LENGTH).search(/\n(?:---|\.\.\.)[ \t]*(?:\n|$)/);
    if (end < 0)
        return `has front matter that no --- line closes${page.length > MAX_LENGTH ? " within 64 KiB" : ""}`;
    let present;
    try {
        const { contents } = parseYaml(page.slice(0, end + 1));
        present = isMap(contents) ? contents.items.map(({ key }) => String(key)) : [];
    }
    catch (error) {
        return `has front matter that is not valid YAML: ${shortenToLine(getErrorMessage(error), 200)}`;
    }
    const byName = groupBy(present, (key) => key);
    const repeated = [...byName.values()].find((copies) => copies.length > 1);
    if (repeated)
        return `repeats the front matter key ${shortenToLine(repeated[0], 80)}`;
    const missing = keys.filter((key) => !byName.has(key));
    if (missing.length === 0)
        return undefined;
    return `lacks the front matter ${missing.length === 1 ? "key" : "keys"} ${shortenToLine(missing.join(", "))}`;
}
