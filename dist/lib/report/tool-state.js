/** What came of asking a tool for its version. */
export const TOOL_STATES = [
    // It ran and gave a version.
    "ok",
    // It is not on PATH, or it is a plugin that its parent does not have.
    "missing",
    // It cannot be executed, its version command fails, or an unrelated program has its name.
    "broken",
    "timed-out",
    // It ran, but gave no version.
    "no-version",
    // Corepack, rustup or the like will download it when it is first used. The version is the one that will come.
    "fetched-on-first-use",
    // It is on PATH, but the run ended before its version command was started.
    "not-started",
];
