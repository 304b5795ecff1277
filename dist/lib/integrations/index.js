// The formats and packs of other doctors. Every run loads this file, so each entry loads its own code when it is used.
// Their readers are listed in readers.ts.
import { forgeFormat, forgePackEntry } from "./forge/index.js";
import { hackFormat } from "./hack/index.js";
import { majordomusFormat } from "./majordomus/index.js";
import { monitorFormat, monitorPackEntry } from "./monitor/index.js";
export const INTEGRATION_FORMATS = {
    monitor: monitorFormat,
    hack: hackFormat,
    majordomus: majordomusFormat,
    forge: forgeFormat,
};
export const INTEGRATION_PACKS = {
    monitor: monitorPackEntry,
    forge: forgePackEntry,
};
