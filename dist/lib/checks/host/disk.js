import { createRemedy } from "../../report/remedies.js";
import { formatCommand, formatCount, formatNumber } from "../../wording/phrases.js";
import { shortenToLine } from "../../wording/shorten.js";
import { formatSize } from "../../wording/units.js";
import { measureJobVolumes } from "./volumes.js";
/** GitHub's smallest hosted runner promises 14 GB. */
const WORKSPACE_MINIMUM = { bytes: 1e9, inodes: 10_000 };
/** A temporary or home folder on a volume of its own is often small by design. */
const OTHER_MINIMUM = { bytes: 100e6, inodes: 1000 };
const FOLDER_NAMES = {
    workspace: "the workspace",
    temporary: "the temporary folder",
    home: "the home folder",
};
export const diskCheck = {
    id: "host-disk",
    title: "Free disk",
    wanted: `${formatSize(WORKSPACE_MINIMUM.bytes)} free`,
    probe: checkDisks,
};
function checkDisks(host) {
    const { volumes, unmeasured } = measureJobVolumes(host);
    const problems = volumes.flatMap((volume) => findWriteProblem(volume) ?? findShortage(volume) ?? []);
    // Programs make a home folder that is missing, but they expect the temporary folder to be there.
    for (const { role, path, exists } of unmeasured) {
        if (role !== "temporary" || exists)
            continue;
        const text = `the temporary folder ${path} does not exist`;
        problems.push({ text, fix: `Create ${path}`, command: ["ls", "-ld", path] });
    }
    const workspace = volumes.find(holdsWorkspace);
    const evidence = { path: host.cwd, freeBytes: workspace?.freeBytes, totalBytes: workspace?.totalBytes, volumes };
    if (problems.length > 0)
        return { ...describeProblems(host, problems), evidence };
    if (!workspace) {
        const cause = shortenToLine(unmeasured[0]?.cause ?? "");
        return { status: "unknown", detail: `the space in ${host.cwd} cannot be measured: ${cause}` };
    }
    if (workspace.totalBytes === 0)
        return { status: "na", detail: `the volume that holds ${host.cwd} reports no size` };
    return { status: "ok", detail: describeSpace(workspace), evidence };
}
function findWriteProblem({ folders }) {
    const folder = folders.find(({ access }) => access === "read-only" || access === "denied");
    if (!folder)
        return undefined;
    const { role, path, access } = folder;
    if (access === "read-only") {
        const text = `${FOLDER_NAMES[role]} ${path} is on a read-only volume`;
        return { text, fix: `Mount ${path} for writing`, command: ["df", "-h", path] };
    }
    const text = `this user may not write to ${FOLDER_NAMES[role]} ${path}`;
    return { text, fix: `Run the job as a user who may write to ${path}`, command: ["ls", "-ld", path] };
}
function findShortage(volume) {
    const { path, freeBytes, totalBytes, freeInodes } = volume;
    const minimum = holdsWorkspace(volume) ? WORKSPACE_MINIMUM : OTHER_MINIMUM;
    const where = `on the volume that holds ${path}`;
    if (totalBytes > 0 && freeBytes < minimum.bytes) {
        return {
            text: `only ${describeSpace(volume)} ${where}, expected at least ${formatSize(minimum.bytes)}`,
            fix: "Delete caches, container images or old build output, or use a larger disk",
            command: ["df", "-h", path],
        };
    }
    if (freeInodes !== undefined && freeInodes < minimum.inodes) {
        return {
            text: `only ${formatCount(freeInodes, "inode")} free ${where}, expected at least ${formatNumber(minimum.inodes)}`,
            fix: "Delete folders that hold many small files, such as old caches and node_modules",
            command: ["df", "-i", path],
        };
    }
    return undefined;
}
function describeProblems(host, problems) {
    const texts = problems.map(({ text }) => text);
    const fixes = new Set(problems.map(({ fix }) => fix));
    const commands = problems.map(({ command }) => formatCommand(command));
    return {
        status: "warn",
        detail: texts.join("; "),
        findings: texts.length > 1 ? texts : undefined,
        remedy: createRemedy("local-write", [...fixes].join(". ")),
        reproduce: host.platform === "windows" ? ["Get-PSDrive -PSProvider FileSystem"] : commands,
    };
}
function holdsWorkspace({ folders }) {
    return folders.some(({ role }) => role === "workspace");
}
function describeSpace({ freeBytes, totalBytes }) {
    return `${formatSize(freeBytes)} free of ${formatSize(totalBytes)}`;
}
