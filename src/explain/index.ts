export { CAUSES, type Cause, isMachineCause } from "../report/causes.js";
export { compareLogs, type LogComparison } from "./changes/compare.js";
export { rankChanges } from "./changes/rank.js";
export { type DiagnoseOptions, diagnoseLog, diagnoseMessages } from "./diagnose.js";
export type { JobDigest, LogDigest } from "./log/digest.js";
export { type ReadOptions, readLog } from "./log/read.js";
export type { Change, Diagnosis, LogLine, Matcher, Measurement, ProjectRule } from "./types.js";
