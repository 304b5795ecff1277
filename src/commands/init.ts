import { findPins } from "../checks/pins/find.js";
import { chooseProgram } from "../checks/pins/programs.js";
import { getPathRules } from "../host/paths.js";
import type { Host } from "../host/types.js";

interface Use {
  tool: string;
  /** The program that stands for it here: `python3` for `python`. */
  name: string;
  required: boolean;
  comment: string;
}

/** Files that show a tool to be in use without giving its version. The first to name a tool is the one cited. */
const SIGNS: [file: RegExp, ...tools: string[]][] = [
  [/^package\.json$/, "node"],
  [/^(package-lock|npm-shrinkwrap)\.json$/, "npm"],
  [/^pnpm-lock\.yaml$/, "pnpm"],
  [/^yarn\.lock$/, "yarn"],
  [/^bun\.lockb?$/, "bun"],
  [/^deno\.(jsonc?|lock)$/, "deno"],
  [/^(pyproject\.toml|requirements\.txt|setup\.py|Pipfile)$/, "python"],
  [/^uv\.lock$/, "uv"],
  [/^poetry\.lock$/, "poetry"],
  [/^Cargo\.toml$/, "rustc", "cargo"],
  [/^go\.(mod|work)$/, "go"],
  [/^pom\.xml$/, "java", "mvn"],
  [/^(build|settings)\.gradle(\.kts)?$/, "java", "gradle"],
  [/^Gemfile$/, "ruby", "bundle"],
  [/^composer\.json$/, "php", "composer"],
  [/^[\w .-]+\.(slnx?|csproj|fsproj)$/, "dotnet"],
  [/^mix\.exs$/, "elixir"],
  [/^Package\.swift$/, "swift"],
  [/^CMakeLists\.txt$/, "cmake"],
  [/^[\w .-]+\.tf$/, "terraform"],
  [/^(GNUmakefile|[Mm]akefile)$/, "make"],
  [/^Dockerfile(\.[\w-]+)?$/, "docker"],
  [/^(docker-)?compose\.ya?ml$/, "docker", "docker compose"],
];

/** Such a file is often for deployment or for people, while the job runs on a machine without the tool. */
const OPTIONAL = ["docker", "docker compose", "make", "terraform"];

/** A file that brings the tool along, or shows that another is used in its place. */
const REPLACED_BY = new Map([
  ["mvn", /^mvnw$/],
  ["gradle", /^gradlew$/],
  ["node", /^(bun\.lockb?|deno\.(jsonc?|lock))$/],
]);

const HEADER = [
  "# What a machine needs in order to work on this repository.",
  "# `ci-doctor` checks it, and `ci-doctor list` shows what would run.",
];

const EXAMPLES = [
  "# checks:",
  "#   - { id: room, disk: 5GB }",
  "#   - { id: deploy-token, env: DEPLOY_TOKEN, severity: advisory }",
  '#   - { id: db, tcp: "localhost:5432", wait: 30s }',
  '#   - { id: api, http: "http://localhost:8080/health", wait: 30s, needs: [db] }',
];

/** A first config, from what the repository at `root` uses, and the workflow step that runs it. Writes nothing. */
export async function runInit(host: Host, root: string): Promise<{ path: string; config: string; step: string }> {
  const tools = await pinned(host, root);
  for (const use of signed(host, root)) if (!tools.some(({ tool }) => tool === use.tool)) tools.push(use);
  const lines = [...HEADER, "", ...toolLines(tools), "", "# Examples of further checks:", ...EXAMPLES];
  return {
    path: getPathRules(host).join(root, ".github", "doctor.yml"),
    config: `${lines.join("\n")}\n`,
    step: "- uses: OWNER/ci-doctor@v1",
  };
}

/** No range is written for these: the pin file stays the one place that holds the version. */
async function pinned(host: Host, root: string): Promise<Use[]> {
  const { tools } = await findPins(host, root, root);
  return [...tools].map(([tool, entries]) => {
    const pins = entries.filter((entry) => "choices" in entry);
    const files = [...new Set(entries.map(({ file }) => file))].join(", ");
    return {
      tool,
      name: chooseProgram(host, tool, pins),
      required: true,
      comment: `its version is pinned in ${files}`,
    };
  });
}

function signed(host: Host, root: string): Use[] {
  const names = host.list(root);
  return SIGNS.flatMap(([sign, ...tools]) => {
    const file = names.find((name) => sign.test(name));
    if (file === undefined) return [];
    return tools
      .filter((tool) => !names.some((name) => REPLACED_BY.get(tool)?.test(name)))
      .map((tool) => ({
        tool,
        name: chooseProgram(host, tool, []),
        required: !OPTIONAL.includes(tool),
        comment: `for ${file}`,
      }));
  });
}

function toolLines(tools: readonly Use[]): string[] {
  const hint = '# A tool listed here is required. It may have a range, as in `jq: ">=1.7"`.';
  // Declaring any tool would limit the pins that are checked to that tool's, including pins that are added later.
  if (tools.length === 0) return [hint, "# tools:", "#   git:", "", "packs: [host, pins]"];
  const rows = tools.map(({ name, required, comment }) => ({
    key: required ? `${name}:` : `${name}: { required: false }`,
    comment,
  }));
  const width = Math.max(...rows.map(({ key }) => key.length));
  return [hint, "tools:", ...rows.map(({ key, comment }) => `  ${key.padEnd(width)}  # ${comment}`)];
}
