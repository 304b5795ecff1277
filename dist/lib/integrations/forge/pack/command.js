import { keepStart } from "../../../wording/shorten.js";
/** feature-forge gives each program 10 s, whatever our own `timeout` is. */
export function runProgram(host, argv, options) {
    return host.exec(argv, { ...options, timeoutMs: 10_000 });
}
/** As much of a program's output as evidence may hold. */
export const shortenOutput = (text) => keepStart(text.trim(), 400);
/** How a program ended, in words. Null if it exited by itself, with any code. */
export const describeAbnormalEnd = ({ end, ending }) => (end === "exited" ? null : ending);
