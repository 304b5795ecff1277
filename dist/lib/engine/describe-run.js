import { isObject } from "../parsing/json.js";
import { VERSION } from "../report/version.js";
/** Where and when this run takes place. */
export function describeRun(host, label, matrix = {}) {
    const readVariable = (name) => host.env[name] || undefined;
    const job = readVariable("GITHUB_JOB") ?? readVariable("CI_JOB_NAME") ?? `${host.platform}-${host.arch}`;
    const values = listMatrixValues(matrix);
    const hasRunVariables = ["GITHUB_ACTIONS", "GITHUB_RUN_ID", "GITHUB_RUN_ATTEMPT"].some(readVariable);
    const ci = {
        workflow: readVariable("GITHUB_WORKFLOW"),
        job: readVariable("GITHUB_JOB"),
        step: readVariable("GITHUB_ACTION"),
        matrix,
        runId: readVariable("GITHUB_RUN_ID"),
        attempt: Number.parseInt(readVariable("GITHUB_RUN_ATTEMPT") ?? "", 10) || 1,
        sha: readVariable("GITHUB_SHA"),
    };
    return {
        label: label ?? (values.length > 0 ? `${job} (${values.join(", ")})` : job),
        generatedAt: new Date(host.now()).toISOString().replace(/\.\d+/, ""),
        self: { version: VERSION, path: host.selfPath },
        runner: {
            os: host.platform,
            arch: host.arch,
            image: readVariable("ImageOS"),
            imageVersion: readVariable("ImageVersion"),
        },
        ci: hasRunVariables ? ci : undefined,
    };
}
/** The values as GitHub puts them into a job's name. */
function listMatrixValues(value) {
    if (isObject(value) || Array.isArray(value))
        return Object.values(value).flatMap(listMatrixValues);
    return value === null || value === "" ? [] : [String(value)];
}
