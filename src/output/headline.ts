import { describeImage } from "../report/diff.js";
import { isLegCheck } from "../report/legs.js";
import type { CheckRecord, Report } from "../report/schema.js";
import { listFindings, type Status } from "../report/status.js";
import { EXIT_CANCELLED, EXIT_REFUSED } from "../report/verdict.js";
import { formatCount, formatNumber } from "../wording/phrases.js";
import { shortenToLine } from "../wording/shorten.js";
import { sharedFindings } from "./legs.js";

/** The verdict and its reason in one line of plain text, with the status whose colour it takes. */
export function verdictLine(report: Report): { tone: Status; text: string } {
  const { verdict, checks } = report;
  if (verdict.exitCode === EXIT_CANCELLED) return { tone: "unknown", text: cancelled(checks) };
  const findings = listFindings(checks);
  if (verdict.exitCode === EXIT_REFUSED && report.counts.error === 0)
    return { tone: "error", text: "Failed: a file that was asked for could not be written" };
  if (!verdict.passed) return { tone: "error", text: failed(report, findings) };
  if (findings.length > 0) return { tone: "warn", text: passedDespite(report, findings) };
  return { tone: "ok", text: passed(report) };
}

/** The job, its machine and the counts, as the parts of one line. */
export function facts({ label, runner, counts, legs, checks }: Report): string[] {
  const tally = (["error", "unknown", "warn", "ok", "na"] as const)
    .filter((status) => counts[status] > 0)
    .map((status) => `${formatNumber(counts[status])} ${status}`);
  const machine = legs
    ? formatCount(legs.length, "leg")
    : [`${runner.os}-${runner.arch}`, describeImage(runner)].filter(Boolean).join(", ");
  return [
    ...new Set([
      shortenToLine(label, 200),
      shortenToLine(machine, 200),
      ...(checks.length > 0 ? [tally.join(", ")] : []),
    ]),
  ];
}

function cancelled(checks: readonly CheckRecord[]): string {
  const unfinished = checks.filter((check) => check.cancelled).length;
  return `Cancelled: ${unfinished > 0 ? `${formatCount(unfinished, "check")} did not finish` : "the run was stopped"}`;
}

function failed(report: Report, findings: readonly CheckRecord[]): string {
  const hasErrors = report.counts.error > 0;
  const failing = hasErrors ? findings.filter(({ status }) => status === "error") : findings;
  return `Failed${where(report, failing)}${hasErrors ? "" : " under fail-on: warn"}: ${why(report, failing)}`;
}

function passedDespite(report: Report, findings: readonly CheckRecord[]): string {
  const { counts, legs } = report;
  const kinds = [
    counts.error && formatCount(counts.error, "error"),
    counts.unknown && `${formatNumber(counts.unknown)} unknown`,
    counts.warn && formatCount(counts.warn, "warning"),
  ];
  const excuse = counts.error > 0 ? " under fail-on: never" : "";
  const amount = legs ? `findings${where(report, findings)}` : kinds.filter(Boolean).join(", ");
  return `Passed with ${amount}${excuse}: ${why(report, findings)}`;
}

function passed({ counts, legs, drift }: Report): string {
  const noun = legs ? "leg" : "check";
  const parts = [
    counts.ok === 1 && `1 ${noun} is ok`,
    counts.ok > 1 && `all ${formatCount(counts.ok, noun)} are ok`,
    drift &&
      `${drift.changes.length > 0 ? formatCount(drift.changes.length, "change") : "no change"} since the baseline`,
  ];
  return `Passed: ${parts.filter(Boolean).join(", with ") || "there was nothing to check"}`;
}

function where({ legs }: Report, findings: readonly CheckRecord[]): string {
  const count = findings.filter(isLegCheck).length;
  return legs && count > 0 ? ` in ${formatNumber(count)} of ${formatCount(legs.length, "leg")}` : "";
}

function why(report: Report, findings: readonly CheckRecord[]): string {
  const errorsOnly = findings.every(({ status }) => status === "error");
  const causes = report.legs
    ? sharedFindings(report)
        .map(({ check }) => check)
        .filter(({ status }) => !errorsOnly || status === "error")
    : [];
  const [first, ...others] = causes.length > 0 ? causes : findings;
  if (!first) return "see doctor.json";
  const title = shortenToLine(first.title, 60);
  // What follows a colon is the proof, which the table shows.
  const [claim = ""] = shortenToLine(first.detail, 2000).split(/(?<=.{25}): | and printed\b/, 1);
  const speaksForItself = claim.includes(title.split(" ")[0] ?? "") || first.decidedBy === "merge";
  return `${speaksForItself ? "" : `${title}: `}${shortenToLine(claim, 140)}${others.length > 0 ? ` (and ${formatNumber(others.length)} more)` : ""}`;
}
