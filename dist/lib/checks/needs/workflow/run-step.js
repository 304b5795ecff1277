import { interpolate } from "./expressions.js";
import { ANYTHING, combineInstalls } from "./installs/install.js";
import { getPathInstall } from "./installs/locations.js";
import { getCodeInstall } from "./installs/scripts.js";
import { getVariableInstall } from "./installs/variables.js";
import { countWork, resolveFolder, WORKSPACE } from "./job-state.js";
import { followPlainLines } from "./shell/plain-lines.js";
import { followScript } from "./shell/script.js";
import { isKnown, UNKNOWN } from "./unknown.js";
const MAX_LINES_SEARCHED = 200;
export function followRunStep(step, job, { contexts, runDefaults, condition }) {
    const fill = (template) => interpolate(template ?? "", contexts).text.trim();
    const { text, sourceLines } = interpolate(step.run ?? "", contexts);
    countWork(job, text.length);
    const place = { file: step.file, line: step.source.firstLine };
    const [shellName = "", ...flags] = fill(step.shell ?? runDefaults.shell).split(/\s+/);
    const language = shellName.split("/").at(-1) || (job.platform === "windows" ? "pwsh" : "bash");
    const shell = {
        job,
        variables: new Map(Object.entries({ ...contexts.env, GITHUB_WORKSPACE: WORKSPACE })),
        functions: new Map(),
        pushedFolders: [],
        folder: resolveFolder(WORKSPACE, fill(step.workingDirectory ?? runDefaults["working-directory"])),
        // A shell that is given with flags gets none of the runner's own.
        stopsOnError: flags.length === 0 || flags.some((flag) => /^-[a-z]+$/.test(flag) && flag.includes("e")),
        condition,
        depth: 0,
        locate: createLocator(step, text, sourceLines),
    };
    // The runner finds Git's bash on Windows by itself.
    if (/^[\w.-]+$/.test(shellName) && job.platform !== "windows" && shellName !== "sh") {
        job.record.addProgram(shellName, { ...place, folder: ".", condition });
    }
    if (flags.some((flag) => flag === "--login" || (/^-[a-z]+$/.test(flag) && /[li]/.test(flag)))) {
        job.record.addInstall(ANYTHING, { by: "the shell's profile", ...place });
    }
    if (language === "bash" || language === "sh")
        followScript(text, shell);
    else if (["pwsh", "powershell", "cmd"].includes(language))
        followPlainLines(text, shell);
    else if (/^(python|node|ruby|perl)/.test(language))
        job.record.addInstall(getCodeInstall(text), { by: `a ${language} script`, ...place });
    else
        job.record.addInstall(ANYTHING, { by: isKnown(language) ? `a ${language} script` : "a script", ...place });
    // There are countless ways to write to these files, so a mention is enough. They count from the next step on.
    const pathChanges = text.split(/[\n;]|&&/).filter((command) => command.includes("GITHUB_PATH"));
    job.record.addInstall(combineInstalls(pathChanges.map(getPathInstall)), { by: "a change of PATH", ...place });
    if (!text.includes("GITHUB_ENV"))
        return;
    for (const [, name = ""] of text.matchAll(/\b([A-Za-z_]\w*)(?:=|<<)/g)) {
        if (Object.hasOwn(job.env, name))
            job.env[name] = UNKNOWN;
        job.record.addInstall(getVariableInstall(name), { by: name, ...place });
    }
}
/** YAML may have folded several lines into one, so the word is looked for from its line in the script onwards. */
function createLocator({ file, source }, text, sourceLines) {
    const lineAtOffset = new Uint32Array(text.length + 1);
    for (let offset = 0, line = 0; offset <= text.length; offset++) {
        lineAtOffset[offset] = line;
        if (text[offset] === "\n")
            line++;
    }
    return (offset, word) => {
        const earliest = Math.max(0, Math.min(sourceLines[lineAtOffset[offset] ?? 0] ?? 0, source.lines.length - 1));
        const lines = source.lines.slice(earliest, earliest + MAX_LINES_SEARCHED);
        const ahead = lines.findIndex((line) => line.includes(word) || line.includes("${{"));
        return { file, line: source.firstLine + earliest + Math.max(ahead, 0) };
    };
}
