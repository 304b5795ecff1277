import { colibriHealthReader } from "./colibri/read.js";
/** The health answers that an `mcp` check holds to a contract of their own. */
export const HEALTH_READERS = [colibriHealthReader];
