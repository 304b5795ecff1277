// The remedies for tools. Their tables are large, and a run without findings needs none, so load this file on demand.
export { suggestInstall } from "./install/suggest.js";
export { suggestRepair } from "./repair.js";
