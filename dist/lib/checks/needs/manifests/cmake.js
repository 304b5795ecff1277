import { getPathRules } from "../../../host/paths.js";
import { blankComments } from "../../../parsing/source-code.js";
import { getLineAt } from "../../../parsing/text-error.js";
import { compareVersionNumbers, parseVersionNumbers } from "../../../parsing/version-numbers.js";
import { createRemedy } from "../../../report/remedies.js";
import { listFoldersToRoot } from "../../pins/find.js";
import { readOptionalFile } from "../../pins/folder.js";
import { createVersionFault } from "../../pins/pin.js";
import { createRangeEntry } from "./ranges.js";
const CMAKE = {
    opener: /#?\[={0,20}\[|#|"/g,
    describe(opener) {
        if (opener === '"')
            return { closer: '"', isKept: true };
        if (opener === "#")
            return { closer: "\n" };
        return { closer: opener.replace("#", "").replaceAll("[", "]") };
    },
};
/** The call that we look for, and the commands that open and close a block in which it might not run. */
const COMMAND = /^[ \t]*(?:cmake_minimum_required[ \t]*\(([^()]{0,200})\)|(end)?(?:if|macro|function)[ \t]*\()/gim;
/** CMake reads the numbers that a version begins with and ignores the rest, so `3.15..4.3` is 3.15. */
const LEADING_NUMBERS = /^\d+(\.\d+){0,3}/;
/** CMake 4 has dropped the policies of older versions. */
const OLDEST_POLICY_VERSION = [3, 5];
/** With this variable, whoever runs CMake 4 can make it take an old project. */
const POLICY_OVERRIDE = "CMAKE_POLICY_VERSION_MINIMUM";
/** The `cmake_minimum_required` of a top-level CMakeLists.txt. One below another may be a part that is switched off. */
export async function readCMakeLists(text, folder) {
    const call = isInsideCMakeProject(folder) ? undefined : findUnconditionalCall(text);
    if (!call || call.version.includes("$"))
        return [];
    const [floor, policyVersion = floor] = call.version.split("...").map((part) => LEADING_NUMBERS.exec(part)?.[0]);
    if (!floor || !policyVersion)
        return [createVersionFault("cmake", call.version, call.line)];
    const entries = [createRangeEntry("cmake", `>=${floor}`, `>=${floor}`, call.line)];
    const isTooOld = compareVersionNumbers(parseVersionNumbers(policyVersion), OLDEST_POLICY_VERSION) < 0;
    if (isTooOld && !(await isOverridden(text, folder)))
        entries.push(createCeiling(floor, call.line));
    return entries;
}
function isInsideCMakeProject({ host, path, root }) {
    const foldersAbove = listFoldersToRoot(host, path, root).slice(1);
    return foldersAbove.some((above) => host.stat(getPathRules(host).join(above, "CMakeLists.txt")));
}
function findUnconditionalCall(text) {
    let depth = 0;
    for (const match of blankComments(text, CMAKE).matchAll(COMMAND)) {
        const [, args, end] = match;
        if (args === undefined)
            depth += end ? -1 : 1;
        else if (depth === 0) {
            const words = args.replaceAll('"', "").trim().split(/\s+/);
            return { version: words[words.indexOf("VERSION") + 1] ?? "", line: getLineAt(text, match.index) };
        }
    }
    return undefined;
}
async function isOverridden(text, folder) {
    if (folder.host.env[POLICY_OVERRIDE] || text.includes(POLICY_OVERRIDE))
        return true;
    return (await readOptionalFile(folder, "CMakePresets.json")).includes(POLICY_OVERRIDE);
}
function createCeiling(floor, line) {
    const advice = `Write cmake_minimum_required(VERSION ${floor}...3.10), or set ${POLICY_OVERRIDE}=3.5 in the environment`;
    return {
        name: "cmake",
        text: "<4, since CMake 4 refuses a minimum below 3.5",
        install: "<4",
        choices: [{ accepts: (version) => (parseVersionNumbers(version)[0] ?? 0) < 4 }],
        line,
        isRange: true,
        liftedBy: POLICY_OVERRIDE,
        remedy: createRemedy("local-write", advice),
    };
}
