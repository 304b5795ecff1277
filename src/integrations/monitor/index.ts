import type { PackEntry } from "../../checks/pack-entry.js";
import type { Format } from "../../report/format.js";

export const monitorFormat: Format = {
  fileEnding: ".monitor.json",
  write: async (report) => (await import("./write.js")).writeMonitor(report),
};

export const monitorPackEntry: PackEntry = {
  load: async () => (await import("./pack/index.js")).monitorPack,
};
