import { shortenToLine } from "../../wording/shorten.js";
import type { StarterService } from "./jobs.js";
import type { StarterTool } from "./tools.js";

const HEADER = [
  "# What a machine needs in order to work on this repository.",
  "# `ci-doctor` checks it, and `ci-doctor list` shows what would run.",
];

const TOOLS_HINT = [
  "# The check fails if one of these tools is missing. With `required: false`, it only warns.",
  '# To ask for a version too, write `jq: ">=1.7"`.',
];

const JOBS_HINT =
  "# On GitHub, a tool is checked only in the jobs that its `jobs` names. On your own machine, all are.";

const NO_JOBS_HINT = "# `jobs: []` means that no job was seen to need the tool from the runner, so no job checks it.";

const EXAMPLE_CHECKS = [
  "#   - { id: room, disk: 5GB }",
  "#   - { id: deploy-token, env: DEPLOY_TOKEN, severity: advisory }",
  '#   - { id: db, tcp: "localhost:5432", wait: 30s }',
  '#   - { id: api, http: "http://localhost:8080/health", wait: 30s, needs: [db] }',
];

/** A comment is aligned with the others only up to this column. */
const MAX_COMMENT_COLUMN = 50;

/** The text of a first config. It has no `packs`, which would turn off those that later releases add. */
export function formatStarterConfig(tools: readonly StarterTool[], services: readonly StarterService[]): string {
  const sections = [HEADER, formatTools(tools), formatPromotion(tools), formatChecks(services)];
  return `${sections.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function formatTools(tools: readonly StarterTool[]): string[] {
  if (tools.length === 0) return [...TOOLS_HINT, "# tools:", "#   git:"];
  const rows = tools.map((tool) => ({ entry: formatTool(tool), comment: shortenToLine(tool.comment) }));
  const width = Math.max(...rows.map(({ entry }) => entry.length).filter((length) => length <= MAX_COMMENT_COLUMN));
  const hints = tools.some(({ jobs }) => jobs) ? [...TOOLS_HINT, JOBS_HINT] : [...TOOLS_HINT];
  if (tools.some(({ jobs }) => jobs?.length === 0)) hints.push(NO_JOBS_HINT);
  return [...hints, "tools:", ...rows.map(({ entry, comment }) => `  ${entry.padEnd(width)}  # ${comment}`)];
}

function formatTool({ name, required, jobs }: StarterTool): string {
  const settings = required ? [] : ["required: false"];
  if (jobs) settings.push(formatJobs(jobs));
  return settings.length === 0 ? `${name}:` : `${name}: { ${settings.join(", ")} }`;
}

function formatPromotion(tools: readonly StarterTool[]): string[] {
  const ids = tools.flatMap(({ pinId }) => pinId ?? []);
  return [
    "# A tool that differs from its version file only warns. To make that fail the job, uncomment this:",
    `# promote: [${ids.length > 0 ? ids.join(", ") : '"pin-*"'}]`,
  ];
}

function formatChecks(services: readonly StarterService[]): string[] {
  if (services.length === 0) return ["# Examples of further checks:", "# checks:", ...EXAMPLE_CHECKS];
  const checks = services.map(({ name, port, jobs }) => {
    const check = `id: port-${port}, tcp: "localhost:${port}", wait: 15s, severity: advisory, ${formatJobs(jobs)}`;
    return `  - { ${check} }  # ${shortenToLine(name)}`;
  });
  const hint = "# The services of the workflows. Without `severity: advisory`, one that does not answer fails the job.";
  return [hint, "checks:", ...checks, "# Examples of further checks:", ...EXAMPLE_CHECKS];
}

function formatJobs(ids: readonly string[]): string {
  const quoted = ids.map((id) => (/^(null|true|false)$/i.test(id) ? `"${id}"` : id));
  return `jobs: [${quoted.join(", ")}]`;
}
