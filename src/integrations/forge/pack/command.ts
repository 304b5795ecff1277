import type { ExecOptions, ExecResult, Host } from "../../../host/types.js";
import { keepStart } from "../../../wording/shorten.js";

/** The one place where the pack starts a process, under the contract's limit of 10 s. */
export function ask(host: Host, argv: readonly string[], options: ExecOptions): Promise<ExecResult> {
  return host.exec(argv, { ...options, timeoutMs: 10_000 });
}

/** As much of a program's output as evidence may hold. */
export const captured = (text: string) => keepStart(text.trim(), 400);

/** How a program ended, unless it did so by itself. */
export const breakdownOf = ({ end, ending }: ExecResult) => (end === "exited" ? null : ending);
