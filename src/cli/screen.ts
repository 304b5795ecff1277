import { awaitWithProgress, describeWaiting } from "../engine/progress.js";
import type { Session } from "../engine/session.js";
import { DoctorError, getErrorCode, getErrorMessage } from "../errors.js";

const CLEAR_LINE = "\r\x1b[2K";

/** Only on a terminal, and never under `NO_COLOR`. */
export function wantsColour(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** Awaits `work`, and says on standard error what it waits for: in place on a terminal, and now and then in a log. */
export function showProgress<T>(session: Session, work: Promise<T>): Promise<T> {
  const { stderr } = process;
  const redrawsInPlace = stderr.isTTY && process.env.TERM !== "dumb";
  let hasShown = false;
  const show = (ids: string[], elapsedMs: number) => {
    const line = session.redact(describeWaiting(ids, elapsedMs));
    // A line that wraps could not be cleared.
    stderr.write(redrawsInPlace ? CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1) : `${line}\n`);
    hasShown = true;
  };
  return awaitWithProgress(session, redrawsInPlace ? 200 : 10_000, show, work).finally(() => {
    if (redrawsInPlace && hasShown) stderr.write(CLEAR_LINE);
  });
}

/** Rejects if the text was lost, as on a full disk. A reader that stops early, as `head` does, has lost nothing. */
export function writeToStdout(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      if (!error || getErrorCode(error) === "EPIPE") resolve();
      else reject(new DoctorError("E_UNEXPECTED", `Cannot write to standard output: ${getErrorMessage(error)}`));
    });
  });
}
