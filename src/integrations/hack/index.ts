import type { Format } from "../../report/format.js";

export const hackFormat: Format = {
  fileEnding: ".hack.json",
  hasFailureEnvelope: true,
  write: async (report) => (await import("./doctor.js")).writeHack(report),
};
