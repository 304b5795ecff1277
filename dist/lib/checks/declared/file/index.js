import { getErrorMessage } from "../../../errors.js";
import { toPathFromRoot } from "../../../host/paths.js";
import { createRemedy } from "../../../report/remedies.js";
import { formatCount, formatList, formatLocation, formatNumber } from "../../../wording/phrases.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { createListField, textField } from "../fields.js";
import { defineKind } from "../kind.js";
import { MAX_FINDINGS } from "./content.js";
import { forbiddenRule, requiredRule } from "./rule.js";
import { expandPatterns, searchFiles } from "./search.js";
const ADVICE = {
    absent: "Check out or create the file before this step, or correct its path",
    glob: "Narrow the glob, so that it has few wildcards and enters only folders that can be read",
    unreadable: "Name only regular files that can be read, or test this one with a command check",
    encoding: "Save the file as UTF-8",
    pattern: "Simplify the pattern, since nested repeats such as (a+)+ may never finish, or raise the timeout",
    content: "Edit the file to meet the check, or update the check if the change was meant",
};
export const fileKind = defineKind("file", {
    file: createListField(textField)
        .refine((patterns) => patterns.length > 0, "expected a path or a glob")
        .describe("A path that must exist, a glob that must match, or a list of them. A leading ! leaves files out."),
    contains: createListField(requiredRule)
        .optional()
        .describe("What each file must hold: literal text, or { regex }."),
    forbids: createListField(forbiddenRule).optional().describe("What no file may hold: literal text, or { regex }."),
    frontmatter: createListField(textField)
        .optional()
        .describe("The keys that each file's YAML front matter must have."),
}, ({ file: patterns, contains = [], forbids = [], frontmatter }, context) => {
    const rules = { contains, forbids, frontmatter };
    return {
        title: describePatterns(patterns),
        scope: "repository",
        wanted: describeRules(rules) || "exists",
        probe: (host, signal) => checkFiles(host, patterns, rules, context, signal),
    };
});
async function checkFiles(host, patterns, rules, context, signal) {
    const { paths, problems } = await expandPatterns(host, patterns, context, signal);
    const wanted = describeRules(rules);
    const pathsToSearch = wanted ? paths : [];
    let searchedCount = 0;
    let failingCount = 0;
    for await (const found of searchFiles(host, pathsToSearch, rules, context, signal)) {
        searchedCount++;
        if (found.length > 0)
            failingCount++;
        if (problems.length <= MAX_FINDINGS)
            problems.push(...found.slice(0, MAX_FINDINGS + 1));
    }
    const evidence = { files: paths.length, failing: failingCount || undefined };
    const allFiles = formatCount(paths.length, "file");
    // A pattern that never finished explains the unfinished search better than the number of files does.
    if (searchedCount < pathsToSearch.length && !problems.some(({ cause }) => cause === "pattern")) {
        const progress = `was searched in only ${formatNumber(searchedCount)} of ${allFiles}`;
        return {
            status: "error",
            detail: `${describePatterns(patterns)} ${progress}: ${getErrorMessage(signal.reason)}`,
            evidence,
            findings: problems.slice(0, MAX_FINDINGS).map(describeProblem),
            remedy: createRemedy("local-write", "Narrow the glob, or give this check a longer timeout"),
        };
    }
    // An unfinished search matters most, and a line is the best place for an annotation.
    const main = problems.find(({ cause }) => cause === "pattern") ?? problems.find(({ line }) => line) ?? problems[0];
    if (main)
        return { ...describeFailure(main, problems, failingCount), evidence };
    const subject = paths.length === 1 ? toPathFromRoot(host, context.root, paths[0] ?? "") : `each of ${allFiles}`;
    return { status: "ok", detail: wanted ? `${subject} has ${wanted}` : `${subject} exists`, evidence };
}
function describeFailure(main, problems, failingCount) {
    const isAboutFile = main.cause !== "absent" && main.cause !== "glob";
    const failure = {
        status: "error",
        detail: describeProblem(main),
        findings: [],
        location: isAboutFile ? { file: main.file, line: main.line } : undefined,
        remedy: createRemedy("local-write", ADVICE[main.cause]),
    };
    if (problems.length === 1)
        return failure;
    const total = problems.length > MAX_FINDINGS ? `more than ${MAX_FINDINGS}` : problems.length;
    const where = failingCount > 1 ? ` in ${formatCount(failingCount, "file")}` : "";
    const findings = problems.slice(0, MAX_FINDINGS).map(describeProblem);
    return { ...failure, detail: `${failure.detail} (${total} problems${where})`, findings };
}
/** Empty if the files need only exist. */
function describeRules({ contains, forbids, frontmatter }) {
    const phrases = [];
    if (contains.length > 0)
        phrases.push(formatCount(contains.length, "required term"));
    if (forbids.length > 0)
        phrases.push("nothing forbidden");
    if (frontmatter)
        phrases.push("its front matter");
    return phrases.join(", ");
}
function describePatterns(patterns) {
    return shortenToLine(formatList(patterns, 3), 120);
}
function describeProblem({ file, line, words }) {
    return `${formatLocation(shortenToLine(file), line)} ${words}`;
}
