import { groupBy } from "../../group-by.js";
import { getWorstStatus, isFinding } from "../../report/status.js";
import { toOneLine } from "../../wording/shorten.js";

export interface HackCheck {
  id: string;
  status: "ok" | "warn" | "error";
  detail: string;
  durationMs: number;
}

const REQUIRED = ["bun", "docker", "docker compose"];
/** A check that timed out or threw has the bare name, without its ` (optional)` or ` (sessions)`. */
const OPTIONAL = ["brew", "dnsmasq", "mkcert", "gum", "fzf", "go", "caddy", "asdf", "tmux", "zellij", "mutagen"];
const SUFFIX = / \((?:optional|sessions)\)$/;

const DEPENDENCIES = "Dependencies";
const OTHERS = "Other checks";
/** The groups that come between those two, in order. An id that ends in a colon stands for any domain. */
const GROUPS: Record<string, string[]> = {
  "Global runtime & agents": [
    ...["docker daemon", "network:hack-dev", "network:hack-logging", "network:hack-dev subnet", "global files"],
    ...["daemon", "gateway config", "gateway tokens", "grafana", "proxy ports", "caddy local ca", "host tls trust"],
  ],
  "Browser access": ["browser local network"],
  "Resolver & DNS": [
    "resolver:",
    "dnsmasq.conf:",
    "dnsmasq:53",
    "dns:",
    "coredns forwarding",
    "caddy hosts",
    "DEV_HOST",
  ],
  "Project & env": [
    ...["project", "runtime hygiene", "lifecycle hygiene", "compose networks", "env mode", "env materialization"],
    ...["env overlay warnings", "worktree keys", "worktree instances", "generated files", "hack gitignore"],
  ],
  Sessions: ["sessions mux"],
};

/** The tool that a check of hack looks for on PATH, if it is such a check. */
export function dependencyOf(id: string): { name: string; required: boolean } | undefined {
  if (REQUIRED.includes(id)) return { name: id, required: true };
  return SUFFIX.test(id) || OPTIONAL.includes(id) ? { name: id.replace(SUFFIX, ""), required: false } : undefined;
}

/** hack's `summary`: one line for each group that has checks. */
export function summarise(checks: readonly HackCheck[]): string[] {
  const groups = groupBy(checks, ({ id }) => groupOf(id));
  return [DEPENDENCIES, ...Object.keys(GROUPS), OTHERS].flatMap((title) => {
    const members = groups.get(title);
    if (!members) return [];
    const issues = issuesOf(members.filter(isFinding), title);
    if (issues.length === 0) return `${title}: ok`;
    const more = issues.length > 2 ? `; +${issues.length - 2} more` : "";
    return toOneLine(`${title}: ${getWorstStatus(members)} - ${issues.slice(0, 2).join("; ")}${more}`);
  });
}

function groupOf(id: string): string {
  if (dependencyOf(id) || id.startsWith("tool-")) return DEPENDENCIES;
  const matches = (known: string) => (known.endsWith(":") ? id.startsWith(known) : id === known);
  return Object.keys(GROUPS).find((title) => GROUPS[title]?.some(matches)) ?? OTHERS;
}

function issuesOf(findings: readonly HackCheck[], title: string): string[] {
  const isMissing = ({ status, detail }: HackCheck) => status === "warn" && detail === "Not found (optional)";
  const issue = (check: HackCheck) => (isMissing(check) ? `${check.id} missing` : `${check.id}: ${check.detail}`);
  const missing = findings.filter(isMissing).map(({ id }) => id.replace(/ \(optional\)$/, ""));
  if (title !== DEPENDENCIES || missing.length === 0) return findings.map(issue);
  return [`optional missing: ${missing.join(", ")}`, ...findings.filter((check) => !isMissing(check)).map(issue)];
}
