import * as z from "zod";
import { getOwn } from "../../parsing/json.js";
import { parseWithSchema } from "../../parsing/schema.js";
import type { ReportReader } from "../../report/imported.js";
import { type RecordParts, toRecord } from "../../report/record.js";
import type { CheckRecord } from "../../report/schema.js";
import type { Status } from "../../report/status.js";
import { formatDuration, formatSize } from "../../wording/units.js";

const metricSchema = z.number().nullish();
const rowSchema = z.looseObject({
  project: z.string(),
  attention: z.string().nullable(),
  liveCpuTimeMs: metricSchema,
  liveRssBytes: metricSchema,
});
const commandSchema = rowSchema.extend({
  id: z.string(),
  executable: z.string(),
  status: z.string(),
  exitCode: metricSchema,
  cpuTimeMs: metricSchema,
  maxRssBytes: metricSchema,
});
const sessionSchema = rowSchema.extend({ session: z.string(), ownership: z.string() });
const reportSchema = z.object({
  generatedAt: z.string(),
  snapshotAvailable: z.boolean(),
  commands: z.array(commandSchema),
  lifecycle: z.array(sessionSchema),
});

/** A command that has ended is history, whatever its exit code. A word that is not listed is `unknown`. */
const COMMAND_STATUSES: Record<string, Status> = {
  running: "ok",
  exited: "ok",
  cancelled: "ok",
  timed_out: "ok",
  orphaned: "warn",
  interrupted: "warn",
};
const OWNERSHIP_STATUSES: Record<string, Status> = {
  "owned-healthy": "ok",
  "owned-stale": "ok",
  "legacy-owned": "ok",
  absent: "warn",
  foreign: "warn",
};
const ATTENTION_REASONS: Record<string, string> = {
  group_members_require_review: "its process group has members that cannot be proved to be its own",
  persistent_wrapper_lost: "it is meant to keep running, and does, but its wrapper has gone",
  wrapper_lost: "its wrapper has gone and left it running",
  completion_unknown: "its processes have gone, and no end was recorded",
  session_absent_review_state: "its state is saved, but the session has gone",
  ownership_unverified: "the session cannot be proved to be hack's",
};

/** `hack host ps --json`. It observes and does not judge, so nothing in it is an `error`. */
export const hackPsReader: ReportReader = {
  name: "hack",
  recognises: (document) => "snapshotAvailable" in document,
  read(document) {
    const { generatedAt, snapshotAvailable, commands, lifecycle } = parseWithSchema(reportSchema, document);
    const toCheck = (sourceId: string, parts: CheckParts): CheckRecord =>
      toRecord({
        ...parts,
        severity: "advisory",
        decidedBy: "hack host ps",
        observed: { at: generatedAt, source: "process snapshot" },
        source: { format: "hack", id: sourceId },
      });
    return {
      checks: [
        toCheck("process snapshot", observeSnapshot(snapshotAvailable)),
        ...commands.map((command) => toCheck(command.id, observeCommand(command))),
        ...lifecycle.map((session) => toCheck(session.session, observeSession(session))),
      ],
    };
  },
};

type CheckParts = Pick<RecordParts, "id" | "status" | "detail" | "evidence">;

function observeSnapshot(available: boolean): CheckParts {
  const id = "process snapshot";
  if (available) return { id, status: "ok", detail: "hack could list the machine's processes" };
  return {
    id,
    status: "unknown",
    detail: "hack could not list the machine's processes, so any of them may be running",
  };
}

function observeCommand(command: z.infer<typeof commandSchema>): CheckParts {
  const { project, executable, status, exitCode } = command;
  const code = typeof exitCode === "number" ? ` (exit code ${exitCode})` : "";
  const usage = describeUsage(command.liveCpuTimeMs ?? command.cpuTimeMs, command.liveRssBytes ?? command.maxRssBytes);
  const state = `${executable} in ${project}: status ${status}${code}`;
  const result = describeRow(command, getOwn(COMMAND_STATUSES, status), state, usage);
  return { id: `command ${project} ${executable}`, ...result };
}

function observeSession(session: z.infer<typeof sessionSchema>): CheckParts {
  const state = `${session.session} in ${session.project}: ownership ${session.ownership}`;
  const usage = describeUsage(session.liveCpuTimeMs, session.liveRssBytes);
  return {
    id: `session ${session.session}`,
    ...describeRow(session, getOwn(OWNERSHIP_STATUSES, session.ownership), state, usage),
  };
}

/** A row that asks for attention is a warning, whatever its status. */
function describeRow(evidence: z.infer<typeof rowSchema>, status: Status | undefined, state: string, usage: string) {
  const { attention } = evidence;
  if (attention === null) return { status: status ?? "unknown", detail: `${state}; ${usage}`, evidence };
  const reason = getOwn(ATTENTION_REASONS, attention) ?? "hack asks for attention";
  return { status: "warn" as const, detail: `${state}; ${reason} (${attention}); ${usage}`, evidence };
}

function describeUsage(cpuMs: number | null | undefined, bytes: number | null | undefined): string {
  const cpu = typeof cpuMs === "number" ? formatDuration(cpuMs) : "unknown";
  const memory = typeof bytes === "number" && bytes >= 0 ? formatSize(bytes) : "unknown";
  return `CPU time ${cpu}, memory ${memory}`;
}
