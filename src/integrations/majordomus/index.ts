import type { Format } from "../../report/format.js";

export const majordomusFormat: Format = {
  fileEnding: ".majordomus.json",
  write: async (report) => (await import("./format.js")).writeMajordomus(report),
};
