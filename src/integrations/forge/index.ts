import type { PackEntry } from "../../checks/pack-entry.js";
import type { Format } from "../../report/format.js";

export const forgeFormat: Format = {
  fileEnding: ".forge.json",
  write: async (report) => (await import("./format.js")).writeForge(report),
};

export const forgePackEntry: PackEntry = {
  load: async () => (await import("./pack/index.js")).forgePack,
  optionKeys: ["root", "specs-dir", "config"],
};
