// This process: its environment, how it is stopped, and how it ends. Both executables share it.
import { getFileInfo } from "./files.js";

/** What redaction needs of the machine, even where there is no working directory. */
export const ownEnvironment = { env: process.env, stat: getFileInfo };

/** Aborts on SIGINT, SIGTERM or SIGHUP, which then no longer end the process. */
export function listenForCancellation(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(name, () => controller.abort(new Error("it was cancelled")));
  return controller.signal;
}

/** Runs an executable's `main`, and ends the process with its code once the output has left, whatever else is pending. */
export function runAndExit(main: () => Promise<number>): void {
  // Until `main` has decided, no way of ending may look like a pass.
  process.exitCode = 2;
  const finish = async (code: number) => {
    await Promise.all(
      [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write("", flushed))),
    );
    process.exit(code);
  };
  // A reader that has gone away is no reason to lose the verdict.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  main().then(finish, () => finish(2));
}
