import { posix } from "node:path";
import { isObject, tryParseJson } from "../../parsing/json.js";
import { parseTomlDocument } from "../../parsing/toml.js";
import { matchesId } from "../../report/ids.js";
import { readOptionalFile } from "../pins/folder.js";
import { isPin } from "../pins/pin.js";
const MAX_PATTERNS = 500;
/** By the program that is called at the root. */
const MEMBER_READERS = new Map([
    ["cargo", readCargoMembers],
    ["npm", readNpmMembers],
    ["yarn", readNpmMembers],
    ["pnpm", readPnpmMembers],
    ["mvn", readMavenMembers],
    ["mvnw", readMavenMembers],
]);
/** The ranges that the members of the workspace at `root` state for the tool of `use`. Never rejects. */
export async function listMemberRanges(use, root, projects) {
    const readMembers = MEMBER_READERS.get(posix.basename(use.through));
    if (!readMembers || !use.members)
        return new Set();
    // A file that cannot be parsed is reported by its own need.
    const patterns = (await readMembers(root.folder, use).catch(() => [])).slice(0, MAX_PATTERNS);
    const included = patterns.filter((pattern) => !pattern.startsWith("!"));
    const excluded = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
    const members = projects.filter(({ path }) => {
        const matches = (pattern) => matchesFolder(posix.join(root.path, pattern, "."), path);
        return included.some(matches) && !excluded.some(matches);
    });
    const entries = members.flatMap(({ pinEntries, manifestEntries }) => pinEntries.concat(manifestEntries));
    return new Set(entries.filter((entry) => entry.tool === use.tool && isPin(entry) && entry.isRange));
}
function matchesFolder(pattern, path) {
    const hasSameDepth = pattern.split("/").length === path.split("/").length;
    return (hasSameDepth || pattern.includes("**")) && matchesId(pattern.replace(/\/\*\*$/, "/*"), path);
}
/** Without `--workspace`, Cargo builds the default members, or else the root's own package, or else all. */
async function readCargoMembers(folder, { members }) {
    const toml = await parseTomlDocument(await readOptionalFile(folder, "Cargo.toml"));
    const readList = (key) => listStrings(toml.get("workspace", key).value);
    const exclusions = readList("exclude").map((path) => `!${path}`);
    const hasOwnDefault = toml.get("workspace", "default-members").value ?? toml.get("package").value;
    return readList(members === "default" && hasOwnDefault ? "default-members" : "members").concat(exclusions);
}
async function readNpmMembers(folder) {
    const manifest = tryParseJson(await readOptionalFile(folder, "package.json"));
    const workspaces = isObject(manifest) ? manifest.workspaces : undefined;
    return listStrings(isObject(workspaces) ? workspaces.packages : workspaces);
}
async function readPnpmMembers(folder) {
    const { parseYaml } = await import("../../parsing/yaml.js");
    const settings = parseYaml(await readOptionalFile(folder, "pnpm-workspace.yaml")).toJS();
    return listStrings(isObject(settings) ? settings.packages : undefined);
}
async function readMavenMembers(folder) {
    const { parseXml, selectElements } = await import("../../parsing/xml.js");
    const project = parseXml(await readOptionalFile(folder, "pom.xml"));
    return selectElements(project, "modules", "module").map(({ text }) => text);
}
function listStrings(value) {
    return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}
