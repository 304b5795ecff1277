import type { Mode } from "../options/modes.js";

interface Flag {
  name: string;
  /** The input that it stands for, where that has another name. */
  option?: string;
  short?: string;
  /** What its value is called in the help. A switch has none. */
  value?: string;
  /** Given twice, the values add up. Otherwise the last one counts. */
  list?: boolean;
  help: string;
}

export const COMMANDS: Record<Mode, [usage: string, help: string]> = {
  check: ["[check]", "Check this machine"],
  report: ["report FILE...", "Only read other reports; - is standard input"],
  merge: ["merge FILE...", "Join the doctor.json files of a matrix's legs"],
  diff: ["diff OLD NEW", "Show what changed between two doctor.json files"],
  list: ["list", "Show every check that would run, and why"],
  init: ["init", "Write .github/doctor.yml from what the repository uses"],
};

export const FLAGS: readonly Flag[] = [
  { name: "require", value: "TOOLS", list: true, help: "Required tools, such as 'node@>=20, git'" },
  { name: "optional", value: "TOOLS", list: true, help: "Tools that only warn" },
  { name: "strict", help: "Treat every optional tool as required" },
  { name: "config", value: "FILE", help: "A path, inline YAML or none (the nearest .github/doctor.yml)" },
  {
    name: "pack",
    option: "packs",
    value: "NAMES",
    list: true,
    help: "host, pins, monitor, forge or none (host, pins)",
  },
  { name: "only", value: "IDS", list: true, help: "Run only these ids or * globs, and what they need" },
  { name: "check", option: "only", value: "IDS", list: true, help: "The same as --only" },
  { name: "skip", value: "IDS", list: true, help: "Leave these out" },
  { name: "promote", value: "IDS", list: true, help: "Make their findings errors" },
  { name: "fail-on", value: "LEVEL", help: "error, warn or never (error)" },
  { name: "timeout", value: "TIME", help: "The limit of one attempt of a probe (10s)" },
  { name: "deadline", value: "TIME", help: "The limit of all checks together (5m)" },
  { name: "working-directory", short: "C", value: "DIR", help: "Where probes run and relative paths start" },
  { name: "report", option: "reports", value: "FILES", list: true, help: "Also take in these reports" },
  { name: "baseline", value: "FILE", help: "A doctor.json to compare with" },
  { name: "expect-legs", value: "N", help: "In merge, fewer legs than this is an error" },
  { name: "label", value: "TEXT", help: "This job's name in a merged report" },
  { name: "output", value: "FILE", help: "Also write doctor.json there" },
  {
    name: "format",
    option: "formats",
    value: "NAME",
    list: true,
    help: "text, json, markdown, junit, monitor, hack, majordomus or forge",
  },
  { name: "json", help: "The same as --format json" },
  { name: "verbose", help: "Also list the checks that are ok or na" },
  { name: "help", short: "h", help: "Show this help" },
  { name: "version", short: "V", help: "Show the version" },
];
