import { getErrorMessage } from "../../errors.js";
import type { Capacity, Host } from "../../host/types.js";
import { createRemedy } from "../../report/remedies.js";
import { shortenToLine } from "../../wording/shorten.js";
import { formatSize } from "../../wording/units.js";
import type { Check, Outcome } from "../check.js";

/** GitHub's smallest hosted runner promises 14 GB. */
const LEAST_BYTES = 1e9;

export const diskCheck: Check = {
  id: "host-disk",
  title: "Free disk",
  wanted: `${formatSize(LEAST_BYTES)} free`,
  probe(host) {
    try {
      return judge(host, host.disk(host.cwd));
    } catch (error) {
      return {
        status: "unknown",
        detail: `the space in ${host.cwd} cannot be measured: ${shortenToLine(getErrorMessage(error))}`,
      };
    }
  },
};

function judge(host: Host, { freeBytes, totalBytes }: Capacity): Outcome {
  // Some network and FUSE file systems answer with zeros.
  if (totalBytes === 0) return { status: "na", detail: `the volume that holds ${host.cwd} reports no size` };
  const evidence = { path: host.cwd, freeBytes, totalBytes };
  const found = `${formatSize(freeBytes)} free of ${formatSize(totalBytes)}`;
  if (freeBytes >= LEAST_BYTES) return { status: "ok", detail: found, evidence };
  return {
    status: "warn",
    detail: `only ${found} on the volume that holds ${host.cwd}, expected at least ${formatSize(LEAST_BYTES)}`,
    evidence,
    remedy: createRemedy("local-write", "Delete caches, container images or old build output, or use a larger disk"),
    reproduce: [host.platform === "windows" ? "Get-PSDrive -PSProvider FileSystem" : "df -h ."],
  };
}
