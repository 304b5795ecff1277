import type { ArtifactClient } from "@actions/artifact";

/** Long enough for the client's first retry, which comes after eight seconds. */
export const TRANSFER_LIMIT_MS = 15_000;

/** What it takes to reach the artifacts of the current run. The client finds its credentials by itself. */
export interface ArtifactAccess {
  serverUrl: string;
  /** The runner has given this step the service's address and a token for it. */
  hasCredentials: boolean;
  signal: AbortSignal;
  /** The limit of one transfer. */
  limitMs?: number;
}

/** Loads the client, which is several megabytes of code, unless it is plain that it cannot work here. */
export async function loadArtifactClient({ serverUrl, hasCredentials }: ArtifactAccess): Promise<ArtifactClient> {
  const { hostname } = new URL(serverUrl);
  if (!/^github\.com$|\.ghe\.com$|\.localhost$/.test(hostname)) {
    throw new Error(`GitHub's artifact client does not support ${hostname} (Enterprise Server, Gitea and Forgejo)`);
  }
  if (!hasCredentials) throw new Error("this runner offers no artifact service");
  const { DefaultArtifactClient } = await import("@actions/artifact");
  return new DefaultArtifactClient();
}
