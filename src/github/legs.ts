import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Artifact, ArtifactClient } from "@actions/artifact";
import { DoctorError, getErrorMessage } from "../errors.js";
import { groupBy } from "../group-by.js";
import type { Download } from "../report/merge.js";
import { formatCount } from "../wording/phrases.js";
import { loadArtifactClient } from "./artifact-client.js";
import { parseArtifactName } from "./names.js";
import { folded, getRunnerTemp, type Step } from "./step.js";
import { runWithinLimit } from "./time-limit.js";
import { ARTIFACT_LIMIT_BYTES, extractDoctorJson, TOO_LARGE } from "./zip.js";

const REQUEST_MS = 15_000;
const AT_ONCE = 8;

/** The reports in this run's artifacts. One that cannot be had is named with its cause. */
export async function downloadLegs({ artifactPrefix }: Step, signal: AbortSignal): Promise<Download[]> {
  const { client, artifacts } = await listAll(signal).catch((error) => {
    throw new DoctorError(
      "E_REPORT",
      `Cannot list this run's artifacts: ${getErrorMessage(error)}. To merge files instead, name them in the input "reports".`,
    );
  });
  const wanted = ofLegs(
    artifacts.filter(({ name }) => name === artifactPrefix || name.startsWith(`${artifactPrefix}-`)),
  );
  const downloads: Download[] = [];
  const queue = wanted.entries();
  const work = async () => {
    for (const [i, { artifact, ...facts }] of queue) {
      const result = await download(client, artifact, signal).then(
        (text) => ({ text }),
        (error) => ({ cause: getErrorMessage(error) }),
      );
      downloads[i] = { name: artifact.name, ...facts, ...result };
    }
  };
  await folded(`Downloading ${formatCount(wanted.length, "artifact")}`, () =>
    Promise.all(Array.from({ length: AT_ONCE }, work)),
  );
  return downloads;
}

async function listAll(signal: AbortSignal) {
  const client = await loadArtifactClient();
  // Not `latest`: it goes by id, and a newer artifact can have a lower one.
  return { client, ...(await runWithinLimit(REQUEST_MS, signal, () => client.listArtifacts())) };
}

/** Leaves out merged reports, and puts the rest in an order that does not depend on who was first. */
function ofLegs(artifacts: readonly Artifact[]) {
  const named = artifacts
    .map((artifact) => ({ artifact, ...parseArtifactName(artifact.name) }))
    .filter(({ merged }) => !merged);
  const uses = groupBy(named, ({ use }) => use);
  const natural = new Intl.Collator("en", { numeric: true });
  return named
    .sort((a, b) => natural.compare(a.artifact.name, b.artifact.name))
    .map(({ artifact, use, attempt = 0 }) => ({
      artifact,
      ours: use !== undefined,
      superseded: uses.get(use)?.some((other) => (other.attempt ?? 0) > attempt) ?? false,
    }));
}

async function download(client: ArtifactClient, { id, size }: Artifact, signal: AbortSignal): Promise<string> {
  if (size > ARTIFACT_LIMIT_BYTES) throw new Error(TOO_LARGE);
  const path = mkdtempSync(join(getRunnerTemp(), "ci-doctor-leg-"));
  try {
    await runWithinLimit(REQUEST_MS, signal, () => client.downloadArtifact(id, { path, skipDecompress: true }));
    const [file] = readdirSync(path);
    if (file === undefined) throw new Error("it is empty");
    return extractDoctorJson(readFileSync(join(path, file)));
  } finally {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  }
}
