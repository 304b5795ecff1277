// How hack sorts its checks into groups, and the `summary` that it prints of them.
import { groupBy } from "../../group-by.js";
import { getWorstStatus, isFinding } from "../../report/status.js";
import { toOneLine } from "../../wording/shorten.js";
const REQUIRED_TOOLS = ["bun", "docker", "docker compose"];
/** A check that timed out or threw has the bare name, without its ` (optional)` or ` (sessions)`. */
const OPTIONAL_TOOLS = ["brew", "dnsmasq", "mkcert", "gum", "fzf", "go", "caddy", "asdf", "tmux", "zellij", "mutagen"];
const OPTIONAL_SUFFIX = / \((?:optional|sessions)\)$/;
const DEPENDENCIES_GROUP = "Dependencies";
const OTHERS_GROUP = "Other checks";
/** The groups that come between those two, in order. An id that ends in a colon stands for any domain. */
const GROUPS = {
    "Global runtime & agents": [
        "docker daemon",
        "network:hack-dev",
        "network:hack-logging",
        "network:hack-dev subnet",
        "global files",
        "daemon",
        "gateway config",
        "gateway tokens",
        "grafana",
        "proxy ports",
        "caddy local ca",
        "host tls trust",
    ],
    "Browser access": ["browser local network"],
    "Resolver & DNS": [
        "resolver:",
        "dnsmasq.conf:",
        "dnsmasq:53",
        "dns:",
        "coredns forwarding",
        "caddy hosts",
        "DEV_HOST",
    ],
    "Project & env": [
        "project",
        "runtime hygiene",
        "lifecycle hygiene",
        "compose networks",
        "env mode",
        "env materialization",
        "env overlay warnings",
        "worktree keys",
        "worktree instances",
        "generated files",
        "hack gitignore",
    ],
    Sessions: ["sessions mux"],
};
/** The tool that a check of hack looks for on PATH, if it is such a check. */
export function findDependency(id) {
    if (REQUIRED_TOOLS.includes(id))
        return { name: id, required: true };
    const isOptional = OPTIONAL_SUFFIX.test(id) || OPTIONAL_TOOLS.includes(id);
    return isOptional ? { name: id.replace(OPTIONAL_SUFFIX, ""), required: false } : undefined;
}
/** hack's `summary`: one line for each group that has checks. */
export function summarizeGroups(checks) {
    const groups = groupBy(checks, ({ id }) => findGroup(id));
    return [DEPENDENCIES_GROUP, ...Object.keys(GROUPS), OTHERS_GROUP].flatMap((title) => {
        const members = groups.get(title);
        if (!members)
            return [];
        const issues = describeIssues(members.filter(isFinding), title);
        if (issues.length === 0)
            return `${title}: ok`;
        const more = issues.length > 2 ? `; +${issues.length - 2} more` : "";
        return toOneLine(`${title}: ${getWorstStatus(members)} - ${issues.slice(0, 2).join("; ")}${more}`);
    });
}
function findGroup(id) {
    if (findDependency(id) || id.startsWith("tool-"))
        return DEPENDENCIES_GROUP;
    const matches = (known) => (known.endsWith(":") ? id.startsWith(known) : id === known);
    return Object.keys(GROUPS).find((title) => GROUPS[title]?.some(matches)) ?? OTHERS_GROUP;
}
/** Among the dependencies, all the optional tools that are missing make one issue. */
function describeIssues(findings, title) {
    const missing = findings.filter(isMissingOptionalTool);
    if (title !== DEPENDENCIES_GROUP || missing.length === 0)
        return findings.map(describeIssue);
    const names = missing.map(({ id }) => id.replace(/ \(optional\)$/, ""));
    const others = findings.filter((check) => !isMissingOptionalTool(check));
    return [`optional missing: ${names.join(", ")}`, ...others.map(describeIssue)];
}
function describeIssue(check) {
    return isMissingOptionalTool(check) ? `${check.id} missing` : `${check.id}: ${check.detail}`;
}
/** hack's report has no field for this, only these exact words. */
function isMissingOptionalTool({ status, detail }) {
    return status === "warn" && detail === "Not found (optional)";
}
