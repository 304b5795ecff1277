import { resolveSettings } from "../config/settings.js";
import { buildReport } from "../engine/build-report.js";
import { describeRun } from "../engine/describe-run.js";
import { expandFileList } from "../engine/file-list.js";
import type { Session } from "../engine/session.js";
import { DoctorError, getErrorMessage } from "../errors.js";
import { type Diagnosis, diagnoseLog, readLog } from "../explain/index.js";
import { createUsageError, type Options } from "../options/parse.js";
import { createCauseChecks } from "../report/cause-checks.js";
import type { Report } from "../report/schema.js";

/** Says why the jobs of some logs failed. It runs no check. */
export async function runExplain(options: Options, session: Session): Promise<Report> {
  if (options.log.length === 0) throw createUsageError(options.nameOf("log"), "there is no log to read");
  const diagnoses: Diagnosis[] = [];
  for (const file of await expandFileList(options.log, session, { noun: "logs" })) {
    const text = await session.host.readInput(file, 2 ** 28, session.signal).catch((error) => {
      throw new DoctorError("E_REPORT", `Cannot read the log ${file}: ${getErrorMessage(error)}`);
    });
    diagnoses.push(...diagnoseLog(await readLog([text])));
  }
  const thisRun = describeRun(session.host, options.label, options.matrix);
  const draft = { checks: createCauseChecks(diagnoses), tools: {}, ...thisRun, diagnoses };
  return buildReport(draft, resolveSettings(options), session);
}
