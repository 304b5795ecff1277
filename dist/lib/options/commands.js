const TABLE = {
    check: { usage: "[check]", help: "Check this machine" },
    explain: { usage: "explain LOG...", help: "Say why a job failed, from its log or its URL", argumentsGive: "log" },
    report: { usage: "report FILE...", help: "Only read other reports; - is standard input", argumentsGive: "reports" },
    merge: { usage: "merge FILE...", help: "Join the doctor.json files of a matrix", argumentsGive: "reports" },
    diff: { usage: "diff OLD NEW", help: "Show what changed between two doctor.json files", argumentsGive: "reports" },
    list: { usage: "list", help: "Show every check that would run, and why" },
    init: { usage: "init", help: "Write .github/doctor.yml from what the repository uses" },
};
export const COMMANDS = TABLE;
/** The commands that the action's `mode` input offers. */
export const ACTION_MODES = ["check", "report", "merge", "explain"];
