import type { PostState } from "./state.js";

/** Which failure of the job is left to explain. */
export interface FailureScope {
  /** A step that failed before the log's line with this text is passed over. */
  ignoreBefore: string | undefined;
  /** There is a failure to explain, whatever the log shows. */
  isCertain: boolean;
}

/** `uses` are the job's main steps, in order. One that failed has explained itself. */
export function findFailureScope(uses: readonly PostState[], isRed: boolean): FailureScope {
  const whileGreen = uses.filter(({ wasJobRed }) => !wasJobRed);
  if (isRed) {
    // The job was still green when this use began, so any earlier failure had continue-on-error.
    const lastUse = whileGreen.at(-1);
    return { ignoreBefore: lastUse?.marker, isCertain: !lastUse?.hasFailed };
  }
  const failedUse = whileGreen.findLast(({ hasFailed }) => hasFailed);
  return { ignoreBefore: (failedUse ?? whileGreen[0])?.marker, isCertain: false };
}
