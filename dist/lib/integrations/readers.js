import { colibriReader } from "./colibri/read.js";
import { forgeReader } from "./forge/format.js";
import { hackReader } from "./hack/doctor.js";
import { hackPsReader } from "./hack/ps.js";
import { hackUpdateReader } from "./hack/update.js";
import { majordomusReader } from "./majordomus/format.js";
import { monitorReader } from "./monitor/read.js";
/**
 * The first reader that recognises a document reads it. Those with the most telling members come first, so that a
 * member which a doctor adds later does not change what its report is taken for.
 */
export const INTEGRATION_READERS = [
    colibriReader,
    hackReader,
    hackUpdateReader,
    hackPsReader,
    monitorReader,
    forgeReader,
    majordomusReader,
];
