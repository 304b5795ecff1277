import * as z from "zod";
import { getOwn } from "../../parsing/json.js";
import { parseWithSchema } from "../../parsing/schema.js";
import type { ReportReader } from "../../report/imported.js";
import { type RecordParts, toRecord } from "../../report/record.js";
import type { CheckRecord } from "../../report/schema.js";
import type { Status } from "../../report/status.js";
import { formatDuration, formatSize } from "../../wording/units.js";

const metric = z.number().nullish();
const row = z.looseObject({
  project: z.string(),
  attention: z.string().nullable(),
  liveCpuTimeMs: metric,
  liveRssBytes: metric,
});
const commandSchema = row.extend({
  id: z.string(),
  executable: z.string(),
  status: z.string(),
  exitCode: metric,
  cpuTimeMs: metric,
  maxRssBytes: metric,
});
const sessionSchema = row.extend({ session: z.string(), ownership: z.string() });
const schema = z.object({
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
const OWNERSHIPS: Record<string, Status> = {
  "owned-healthy": "ok",
  "owned-stale": "ok",
  "legacy-owned": "ok",
  absent: "warn",
  foreign: "warn",
};
const ATTENTION: Record<string, string> = {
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
    const { generatedAt, snapshotAvailable, commands, lifecycle } = parseWithSchema(schema, document);
    const record = (sourceId: string, parts: Observation): CheckRecord =>
      toRecord({
        ...parts,
        severity: "advisory",
        decidedBy: "hack host ps",
        observed: { at: generatedAt, source: "process snapshot" },
        source: { format: "hack", id: sourceId },
      });
    return {
      checks: [
        record("process snapshot", observeSnapshot(snapshotAvailable)),
        ...commands.map((command) => record(command.id, observeCommand(command))),
        ...lifecycle.map((session) => record(session.session, observeSession(session))),
      ],
    };
  },
};

type Observation = Pick<RecordParts, "id" | "status" | "detail" | "evidence">;

function observeSnapshot(available: boolean): Observation {
  const id = "process snapshot";
  if (available) return { id, status: "ok", detail: "hack could list the machine's processes" };
  return {
    id,
    status: "unknown",
    detail: "hack could not list the machine's processes, so any of them may be running",
  };
}

function observeCommand(command: z.infer<typeof commandSchema>): Observation {
  const { project, executable, status, exitCode } = command;
  const code = typeof exitCode === "number" ? ` (exit code ${exitCode})` : "";
  const used = usage(command.liveCpuTimeMs ?? command.cpuTimeMs, command.liveRssBytes ?? command.maxRssBytes);
  return {
    id: `command ${project} ${executable}`,
    ...judge(command, getOwn(COMMAND_STATUSES, status), `${executable} in ${project}: status ${status}${code}`, used),
  };
}

function observeSession(session: z.infer<typeof sessionSchema>): Observation {
  const state = `${session.session} in ${session.project}: ownership ${session.ownership}`;
  const used = usage(session.liveCpuTimeMs, session.liveRssBytes);
  return { id: `session ${session.session}`, ...judge(session, getOwn(OWNERSHIPS, session.ownership), state, used) };
}

function judge(evidence: z.infer<typeof row>, status: Status | undefined, state: string, used: string) {
  const { attention } = evidence;
  if (attention === null) return { status: status ?? "unknown", detail: `${state}; ${used}`, evidence };
  const why = getOwn(ATTENTION, attention) ?? "hack asks for attention";
  return { status: "warn" as const, detail: `${state}; ${why} (${attention}); ${used}`, evidence };
}

function usage(cpuMs: number | null | undefined, bytes: number | null | undefined): string {
  const cpu = typeof cpuMs === "number" ? formatDuration(cpuMs) : "unknown";
  return `CPU time ${cpu}, memory ${typeof bytes === "number" && bytes >= 0 ? formatSize(bytes) : "unknown"}`;
}
