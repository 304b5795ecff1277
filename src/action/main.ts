import { doctor } from "../commands/check.js";
import { describeFailure } from "../engine/failure.js";
import { awaitWithProgress } from "../engine/progress.js";
import { createSessionRedactor, openSession, type Session } from "../engine/session.js";
import { openHost } from "../host/place.js";
import { listenForCancellation, ownEnvironment } from "../host/self.js";
import { refuseMisplaced } from "../options/modes.js";
import { parseOptions, reader } from "../options/parse.js";
import { EXIT_CANCELLED, EXIT_REFUSED } from "../report/verdict.js";
import { describeWaiting, escapeForLog } from "../wording/log.js";
import { createActionFeatures } from "./features.js";
import { inputs, listStepSecrets, parseMatrix, parsePrefix } from "./inputs.js";
import { publishFailure, publishReport } from "./publish.js";
import { writeLog } from "./runner.js";
import { createReportSaver } from "./save.js";
import { openStep } from "./step.js";

/** Returns the exit code. */
export async function runMainStep(): Promise<number> {
  const signal = listenForCancellation();
  const redact = createSessionRedactor(ownEnvironment, listStepSecrets());
  try {
    return await runMode(signal, redact);
  } catch (thrown) {
    publishFailure(escapeForLog(describeFailure(thrown, redact).message));
    return signal.aborted ? EXIT_CANCELLED : EXIT_REFUSED;
  }
}

async function runMode(signal: AbortSignal, redact: Session["redact"]): Promise<number> {
  const read = reader(inputs);
  const mode = read.choice("mode", ["check", "report", "merge"]) ?? "check";
  const options = parseOptions(inputs);
  refuseMisplaced(mode, inputs);
  const sinks = {
    artifact: read.flag("artifact") ?? true,
    // As in upload-artifact, 0 stands for the repository's setting.
    retentionDays: read.text("retention-days") === "0" ? undefined : read.count("retention-days"),
    summary: read.flag("summary") ?? true,
    annotations: read.flag("annotations") ?? true,
    comment: read.choice("comment", ["never", "always", "findings"]) ?? "never",
  };
  const given = {
    token: read.text("token"),
    artifactPrefix:
      read.parsed("artifact-prefix", parsePrefix, 'a name of up to 100 characters without " : < > | * ? \\ /') ??
      "doctor",
    matrix: read.parsed("matrix", parseMatrix, "a JSON object, as toJSON(matrix) gives") ?? {},
  };
  const step = openStep({ ...given, signal }, redact);
  const place = openHost(read.text("working-directory"), inputs.nameOf("working-directory"));
  const session = openSession({ ...place, signal, redact, notice: (message) => writeLog(redact(message)) });

  const extras = createActionFeatures(session, step);
  const work =
    mode === "merge"
      ? import("../commands/merge.js").then(({ runMerge: mergeLegs }) => mergeLegs(options, session, extras))
      : doctor(mode, options, session, extras);
  const report = await awaitWithProgress(
    session,
    10_000,
    (ids, ms) => writeLog(redact(describeWaiting(ids, ms))),
    work,
  );
  return publishReport(report, step, {
    ...sinks,
    save: createReportSaver(options, session.host.cwd, step, sinks.artifact),
  });
}
