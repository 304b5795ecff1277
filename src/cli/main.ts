#!/usr/bin/env node
import { doctor } from "../commands/check.js";
import { describeFailure } from "../engine/failure.js";
import { createSessionRedactor, openSession, type Session } from "../engine/session.js";
import { openHost } from "../host/place.js";
import { listenForCancellation, loadInBackground, ownEnvironment, runAndExit } from "../host/self.js";
import { saveOutput } from "../host/write.js";
import { refuseMisplaced } from "../options/modes.js";
import { type FormatName, type Options, parseOptions, reader } from "../options/parse.js";
import { formatJson } from "../parsing/json.js";
import type { Report } from "../report/schema.js";
import { EXIT_CANCELLED, EXIT_REFUSED } from "../report/verdict.js";
import { VERSION } from "../report/version.js";
import { escapeForLog } from "../wording/log.js";
import { type CommandLine, readCommandLine } from "./command-line.js";
import { wantsColour, withProgress, writeToStdout } from "./screen.js";

runAndExit(async () => {
  const line = readCommandLine(process.argv.slice(2));
  const signal = listenForCancellation();
  const redact = createSessionRedactor(ownEnvironment);
  try {
    return await main(line, signal, redact);
  } catch (thrown) {
    if (signal.aborted) return EXIT_CANCELLED;
    const error = describeFailure(thrown, redact);
    // hack's own failure envelope has the same shape.
    if (line.get("json") === "true" || /^(json|hack)$/im.test(line.get("formats") ?? ""))
      process.stdout.write(formatJson({ ok: false, error }));
    process.stderr.write(`${escapeForLog(`ci-doctor: ${error.message}`)}\n`);
    return EXIT_REFUSED;
  }
});

async function main(line: CommandLine, signal: AbortSignal, redact: Session["redact"]): Promise<number> {
  const read = reader(line);
  if (read.flag("help")) return answer((await import("./help.js")).renderHelp());
  if (line.mistake) throw line.mistake;
  if (read.flag("version")) return answer(`${VERSION}\n`);
  const { mode } = line;
  const options = parseOptions(line);
  refuseMisplaced(mode, line);
  const format = formatOf(line, options);
  const verbose = read.flag("verbose");
  const notice = (message: string) => format === "text" && process.stderr.write(`${escapeForLog(redact(message))}\n`);
  const session = openSession({ ...openHost(read.text("working-directory"), "-C"), signal, redact, notice });

  const json = format === "json";
  if (mode === "init") return answer(await (await import("./init.js")).writeFirstConfig(session, json));
  if (mode === "list") {
    const checks = await (await import("../commands/list.js")).runList(options, session);
    return answer(json ? formatJson({ checks }) : (await import("../output/plan.js")).renderPlan(checks));
  }

  const work = run(mode, options, session);
  const printing = loadInBackground(() => import("../output/index.js"));
  const report = await (format === "text" ? withProgress(session, work) : work);
  if (options.output) saveOutput(session.host.cwd, options.output, formatJson(report), "--output");
  const { formatReport: print } = await printing;
  await writeToStdout(await print(report, format, { verbose, colour: wantsColour() }));
  return report.verdict.exitCode;
}

/** The end of a command that has no verdict. */
async function answer(text: string): Promise<number> {
  await writeToStdout(text);
  return 0;
}

async function run(mode: "check" | "report" | "merge" | "diff", options: Options, session: Session): Promise<Report> {
  if (mode === "merge") return (await import("../commands/merge.js")).runMerge(options, session);
  if (mode === "diff") return (await import("../commands/diff.js")).runDiff(options, session);
  return doctor(mode, options, session);
}

function formatOf(line: CommandLine, { formats }: Options): FormatName {
  const read = reader(line);
  const [format = "text", other] = new Set<FormatName>([...formats, ...(read.flag("json") ? ["json" as const] : [])]);
  if (other)
    read.fail("formats", `one format is printed, not both ${format} and ${other}. --output also writes doctor.json`);
  if ((line.mode === "list" || line.mode === "init") && format !== "text" && format !== "json")
    read.fail("formats", `${line.mode} prints text or json`);
  return format;
}
