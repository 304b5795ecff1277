import { diagnoseLog, type LogDigest } from "../../explain/index.js";
import { isMeasurement, type Observation } from "../../explain/machine/observation.js";
import { isMachineCause } from "../../report/causes.js";
import type { Diagnosis } from "../../report/schema.js";
import type { Logs } from "./logs.js";

/** The job's one diagnosis. The files in `log` are asked first, and the first log that decides anything wins. */
export function diagnoseJob({ job, files }: Logs, observations: readonly Observation[], notes: string[]): Diagnosis {
  const sources: { path?: string; digest?: LogDigest }[] = job ? [...files, { digest: job }] : files;
  // The choice is made without the measurements, which would decide for any log, even one that shows nothing.
  const chosen = sources.find(({ digest }) => diagnoseLog(digest)[0]?.cause !== "unknown") ?? sources[0];
  const measurements = observations.filter(isMeasurement);
  const [diagnosis] = diagnoseLog(chosen?.digest, { measurements }) as [Diagnosis];
  const context = observations.filter(({ kind }) => kind === "context");
  // The headline has then said that the machine is not to blame.
  const healthy = diagnosis.cause === "code" ? [] : observations.filter(({ kind }) => kind === "healthy");
  if (chosen?.path && diagnosis.excerpt.length > 0) notes.unshift(`The lines are from ${chosen.path}.`);
  return {
    ...diagnosis,
    // A file of plain output does not know which step wrote it.
    step: diagnosis.step ?? (job && diagnoseLog(job)[0]?.step),
    measured: [...measurements, ...context, ...healthy].map(({ detail }) => detail),
  };
}

/**
 * Many actions report errors and still pass, and a log shows no difference. In a green job, such a step is worth an
 * explanation only if its errors point at the machine.
 */
export function showsFailedStep({ job, files }: Logs, isRed: boolean): boolean {
  return [job, ...files.map(({ digest }) => digest)].some((digest) => {
    if (!digest?.hasFailedStep) return false;
    if (isRed || digest.jobs.some(({ hasCertainFailure }) => hasCertainFailure)) return true;
    return diagnoseLog(digest).some(({ cause }) => isMachineCause(cause));
  });
}
