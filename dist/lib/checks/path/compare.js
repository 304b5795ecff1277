import { isOnGitHub } from "../../host/env.js";
import { readFileOrEmpty } from "../../host/optional-files.js";
import { getPathRules } from "../../host/paths.js";
import { parseVersionNumbers } from "../../parsing/version-numbers.js";
import { createRemedy } from "../../report/remedies.js";
import { formatCommand, formatCount, formatList } from "../../wording/phrases.js";
import { listSetupCopies } from "./setup-copies.js";
/** Each copy that is asked costs a process. */
const MAX_COPIES_ASKED = 8;
/** Warns if the build would run another copy than the one that was checked, or than the one that was wanted. */
export async function compareCopies(host, copies) {
    const { location, reading, javaHome, inCurrentFolder } = copies;
    const hidden = location.copies.slice(1).map(({ path }) => path);
    const evidence = { winner: reading.path, hidden };
    if (inCurrentFolder) {
        const detail = `PATH has an empty entry, so a shell runs ${inCurrentFolder.path} and not ${describeCopy(reading)}`;
        return { status: "warn", detail, evidence, remedy: createRemedy("read-only", "Take the empty entry out of PATH") };
    }
    const finding = (await findHiddenWantedCopy(host, copies)) ?? (javaHome && (await checkJavaHome(host, copies, javaHome)));
    if (finding)
        return { ...finding, evidence: { ...evidence, ...finding.evidence } };
    const others = `${formatCount(hidden.length, "other copy", "other copies")}: ${formatList(hidden, 3)}`;
    const outcome = hidden.length > 0 ? `wins over ${others}` : "does not conflict with JAVA_HOME";
    return { status: "ok", detail: `${describeCopy(reading)} ${outcome}`, evidence };
}
async function findHiddenWantedCopy(host, copies) {
    const { location, reading, wanted, inspectCopy } = copies;
    const [winner, ...hidden] = location.copies;
    const inspectAll = (some) => Promise.all(some.slice(0, MAX_COPIES_ASKED).map(inspectCopy));
    // A hidden copy is run only when it could be the wanted one.
    const mayStillMeet = reading.version === undefined && reading.state !== "broken" && reading.state !== "no-version";
    const winnerMeets = meetsWanted(copies, reading);
    if (wanted && !winnerMeets && !mayStillMeet) {
        const meeting = (await inspectAll(hidden)).find((other) => meetsWanted(copies, other));
        if (meeting)
            return describeHiddenCopy(host, reading, meeting, `which meets ${wanted.text}`);
    }
    const setupCopies = listSetupCopies(host, location.program);
    if (setupCopies.some(({ realPath }) => realPath === winner?.realPath))
        return undefined;
    // Putting a copy first that misses what the winner meets would break the job.
    const undone = (await inspectAll(setupCopies)).find((other) => !winnerMeets || meetsWanted(copies, other));
    return undone && describeHiddenCopy(host, reading, undone, "which a setup step installed");
}
async function checkJavaHome(host, copies, { folder, copy }) {
    const { location, reading } = copies;
    const finding = { status: "warn", evidence: { javaHome: folder }, sharedCause: "JAVA_HOME" };
    const remedy = createRemedy("local-write", "Make JAVA_HOME and PATH lead to the same JDK, the one that the build needs");
    if (!copy) {
        const detail = `JAVA_HOME is ${folder}, which has no bin/${location.program}. Maven and Gradle look there, and not on PATH`;
        return { ...finding, detail, remedy };
    }
    const other = (await readJdkRelease(host, folder, copy)) ?? (await copies.inspectCopy(copy));
    const isUndecided = reading.version === undefined || (other.version === undefined && other.state !== "broken");
    const getFeatureRelease = ({ version = "" }) => parseVersionNumbers(version, true)[0];
    const isSameRelease = getFeatureRelease(other) === getFeatureRelease(reading);
    if (isUndecided || (isSameRelease && meetsWanted(copies, other) === meetsWanted(copies, reading)))
        return undefined;
    const detail = `JAVA_HOME leads to ${describeCopy(other)}, which Maven and Gradle run in place of ${describeCopy(reading)}`;
    return { ...finding, detail, remedy };
}
/** A JDK states its version in a file, which saves starting it. */
async function readJdkRelease(host, folder, { path }) {
    const text = await readFileOrEmpty(host, getPathRules(host).join(folder, "release"));
    const version = /^JAVA_VERSION="(\d[\w.+-]{0,40})"/m.exec(text)?.[1];
    return version ? { state: "ok", path, version } : undefined;
}
function describeHiddenCopy(host, winner, wanted, reason) {
    const folder = getPathRules(host).dirname(wanted.path ?? "");
    const command = isOnGitHub(host.env)
        ? `${formatCommand(["echo", folder])} >> "$GITHUB_PATH"`
        : `export PATH=${formatCommand([folder])}:"$PATH"`;
    return {
        status: "warn",
        detail: `${describeCopy(winner)} hides ${describeCopy(wanted)}, ${reason}`,
        evidence: { wantedCopy: wanted.path },
        remedy: createRemedy("read-only", `Put ${folder} first on PATH, or find the step that put another folder ahead of it`, host.platform === "windows" ? null : command),
    };
}
function meetsWanted({ wanted }, { version, run }) {
    return version !== undefined && wanted?.accepts(version, run?.output) === true;
}
function describeCopy({ path, version }) {
    return `${path} (${version ?? "no version"})`;
}
