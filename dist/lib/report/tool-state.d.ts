/** What came of asking a tool for its version. */
export declare const TOOL_STATES: readonly ["ok", "missing", "broken", "timed-out", "no-version", "fetched-on-first-use", "not-started"];
export type ToolState = (typeof TOOL_STATES)[number];
