import { doctorJsonReader } from "../engine/import/doctor-json.js";
import { writeJunit } from "../output/junit.js";
import type { ReportReader, ReportWriter } from "../report/imported.js";
import { colibriReader } from "./colibri/read.js";
import { failureReader } from "./failure.js";
import { forgeReader, writeForge } from "./forge/format.js";
import { hackReader, writeHack } from "./hack/doctor.js";
import { hackPsReader } from "./hack/ps.js";
import { hackUpdateReader } from "./hack/update.js";
import { majordomusReader, writeMajordomus } from "./majordomus/format.js";
import { monitorReader } from "./monitor/read.js";
import { writeMonitor } from "./monitor/write.js";

/**
 * The first that recognises a document reads it. A failure comes before all that it might also look like, and the
 * others go from the most telling members to the least, so that a member added later does not change a report's kind.
 */
export const READERS: readonly ReportReader[] = [
  failureReader,
  colibriReader,
  hackReader,
  hackUpdateReader,
  hackPsReader,
  monitorReader,
  forgeReader,
  majordomusReader,
  doctorJsonReader,
];

export const WRITERS: Record<"junit" | "monitor" | "hack" | "majordomus" | "forge", ReportWriter> = {
  junit: writeJunit,
  monitor: writeMonitor,
  hack: writeHack,
  majordomus: writeMajordomus,
  forge: writeForge,
};
