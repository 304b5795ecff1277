import type { ArtifactClient } from "@actions/artifact";
import { getServerUrl } from "./step.js";

/** Loads the client, which is several megabytes of code, unless it is plain that it cannot work here. */
export async function loadArtifactClient(): Promise<ArtifactClient> {
  const { ACTIONS_RUNTIME_TOKEN, ACTIONS_RESULTS_URL } = process.env;
  const { hostname } = new URL(getServerUrl());
  if (!/^github\.com$|\.ghe\.com$|\.localhost$/.test(hostname)) {
    throw new Error(`GitHub's artifact client does not support ${hostname} (Enterprise Server, Gitea and Forgejo)`);
  }
  if (!ACTIONS_RUNTIME_TOKEN || !ACTIONS_RESULTS_URL) throw new Error("this runner offers no artifact service");
  return new (await import("@actions/artifact")).DefaultArtifactClient();
}
