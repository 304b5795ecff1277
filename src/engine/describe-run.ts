import type { Host } from "../host/types.js";
import { isObject, type JsonObject } from "../parsing/json.js";
import type { Report } from "../report/schema.js";
import { VERSION } from "../report/version.js";

export type RunDescription = Pick<Report, "label" | "generatedAt" | "self" | "runner" | "ci">;

/** Where and when this run takes place. */
export function describeRun(host: Host, label?: string, matrix: JsonObject = {}): RunDescription {
  const variable = (name: string) => host.env[name] || undefined;
  const job = variable("GITHUB_JOB") ?? variable("CI_JOB_NAME") ?? `${host.platform}-${host.arch}`;
  const values = valuesOf(matrix);
  const ci = {
    workflow: variable("GITHUB_WORKFLOW"),
    job: variable("GITHUB_JOB"),
    step: variable("GITHUB_ACTION"),
    matrix,
    runId: variable("GITHUB_RUN_ID"),
    attempt: Number.parseInt(variable("GITHUB_RUN_ATTEMPT") ?? "", 10) || 1,
    sha: variable("GITHUB_SHA"),
  };
  return {
    label: label ?? (values.length > 0 ? `${job} (${values.join(", ")})` : job),
    generatedAt: new Date(host.now()).toISOString().replace(/\.\d+/, ""),
    self: { version: VERSION, path: host.selfPath },
    runner: { os: host.platform, arch: host.arch, image: variable("ImageOS"), imageVersion: variable("ImageVersion") },
    ci: variable("GITHUB_ACTIONS") || variable("GITHUB_RUN_ID") || variable("GITHUB_RUN_ATTEMPT") ? ci : undefined,
  };
}

/** The values as GitHub puts them into a job's name. */
function valuesOf(value: unknown): string[] {
  if (isObject(value) || Array.isArray(value)) return Object.values(value).flatMap(valuesOf);
  return value === null || value === "" ? [] : [String(value)];
}
