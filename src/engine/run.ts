import type { Check, Outcome } from "../checks/check.js";
import { getErrorMessage } from "../errors.js";
import type { Host } from "../host/types.js";
import { toRecord } from "../report/record.js";
import type { CheckRecord, Report, ToolRecord } from "../report/schema.js";
import { isFinding } from "../report/status.js";
import { CANCELLED_OUTCOME } from "../report/verdict.js";
import { formatCount } from "../wording/phrases.js";
import { formatDuration } from "../wording/units.js";
import { attemptCheck, getInterruptedOutcome } from "./attempt.js";
import { createPool } from "./pool.js";

/** Probes mostly wait, but far more at once would make slow tools time out on a two-core runner. */
const POOL_SIZE = 16;
const RETRY_MS = { first: 100, longest: 1000 };

export interface RunContext {
  host: Host;
  /** Aborts at the deadline, and on cancellation. */
  signal: AbortSignal;
  timeoutMs: number;
  /** Holds the id of each check while it is being probed or retried. */
  pending: Set<string>;
}

/** Runs a plan concurrently, and gives the records in plan order. Its `needs` hold no circle. */
export async function runChecks(
  plan: readonly Check[],
  context: RunContext,
): Promise<Pick<Report, "checks" | "tools">> {
  const { host, signal, pending } = context;
  const pool = createPool(POOL_SIZE);
  const results = new Map<string, Promise<{ record: CheckRecord; tools: Outcome["tools"] }>>();

  async function obstacle({ platforms, needs = [] }: Check): Promise<Outcome | undefined> {
    if (platforms && !platforms.includes(host.platform)) {
      return { status: "na", detail: `only for ${platforms.join(", ")}, and this is ${host.platform}` };
    }
    for (const id of needs) {
      const needed = (await results.get(id))?.record;
      if (needed?.cancelled) return CANCELLED_OUTCOME;
      if (needed?.status !== "ok")
        return { status: "na", detail: `needs ${id}, which ${needed ? `is ${needed.status}` : "did not run"}` };
    }
    return undefined;
  }

  async function probeUntilDone(check: Check): Promise<{ outcome: Outcome; durationMs: number }> {
    const { waitMs = 0, timeoutMs = context.timeoutMs } = check;
    let started: number | undefined;
    for (let attempts = 1; ; attempts++) {
      // A slot is held for one attempt only, so that all the services are waited for together.
      const outcome = await pool(waitMs > 0, () => {
        started ??= host.now();
        pending.add(check.id);
        return attemptCheck(check, host, signal, timeoutMs);
      });
      const elapsed = () => host.now() - (started ?? 0);
      if (waitMs === 0 || !isFinding(outcome)) return { outcome, durationMs: elapsed() };
      const left = waitMs - elapsed();
      if (left > 0) await host.sleep(Math.min(left, RETRY_MS.longest, RETRY_MS.first * attempts), signal);
      if (left > 0 && !signal.aborted) continue;
      const end = signal.aborted ? getErrorMessage(signal.reason) : `gave up after waiting ${formatDuration(waitMs)}`;
      const last = { ...outcome, detail: `${outcome.detail} (${formatCount(attempts, "attempt")}; ${end})` };
      return { outcome: getInterruptedOutcome(check, signal, last), durationMs: elapsed() };
    }
  }

  async function settle(check: Check) {
    // Every check is in `results` before any looks there for what it needs.
    await undefined;
    const blocked = await obstacle(check);
    const { outcome, durationMs } = blocked ? { outcome: blocked, durationMs: 0 } : await probeUntilDone(check);
    pending.delete(check.id);
    return { record: recordOf(check, outcome, durationMs), tools: outcome.tools };
  }

  const slowFirst = [...plan.filter(({ slow }) => slow), ...plan.filter(({ slow }) => !slow)];
  for (const check of slowFirst) results.set(check.id, settle(check));
  const finished = (await Promise.all(plan.map(({ id }) => results.get(id)))).filter((result) => result !== undefined);
  const tools = new Map<string, ToolRecord>();
  for (const [name, tool] of finished.flatMap((result) => Object.entries(result.tools ?? {}))) {
    if (!tools.has(name)) tools.set(name, tool);
  }
  return { checks: finished.map(({ record }) => record), tools: Object.fromEntries(tools) };
}

function recordOf(check: Check, outcome: Outcome, durationMs: number): CheckRecord {
  const demoted = outcome.status === "error" && check.severity === "advisory";
  const fixable = isFinding(outcome) && !outcome.cancelled;
  return toRecord({
    ...outcome,
    id: check.id,
    status: demoted ? "warn" : outcome.status,
    severity: check.severity,
    evidence: demoted ? { ...outcome.evidence, demotedFromFail: true } : outcome.evidence,
    remedy: (fixable && check.remedy) || outcome.remedy,
    title: check.title,
    scope: check.scope,
    informational: check.informational,
    decidedBy: check.decidedBy ?? "custom",
    wanted: outcome.wanted ?? check.wanted,
    durationMs: Math.round(durationMs),
  });
}
