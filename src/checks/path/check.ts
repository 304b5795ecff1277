import { getPathRules } from "../../host/paths.js";
import type { Executable, Host } from "../../host/types.js";
import { makeId } from "../../report/ids.js";
import { createRemedy } from "../../report/remedies.js";
import type { ToolReading } from "../../tools/spec.js";
import type { Toolbox } from "../../tools/toolbox.js";
import { formatCommand, formatCount, formatList } from "../../wording/phrases.js";
import type { Check } from "../check.js";
import type { WatchedTool } from "../pack.js";

/** Each copy that is asked costs a process. */
const MOST_ASKED = 8;

/** `path-NAME`, where PATH holds different copies: the one that wins is not hiding the one that was wanted. */
export function createPathChecks({ spec, wanted }: WatchedTool, toolbox: Toolbox): Check[] {
  const [winner, ...hidden] = toolbox.locate(spec).copies;
  if (!winner || hidden.length === 0) return [];
  const meets = ({ version }: ToolReading) => version !== undefined && wanted?.accepts(version) === true;

  const probe: Check["probe"] = async (host, signal) => {
    const won = await toolbox.inspect(spec, signal);
    const misses = wanted !== undefined && !meets(won) && won.state !== "timed-out";
    const undone = (copy: Executable) => inToolCache(host, copy) && !inToolCache(host, winner);
    // A hidden copy is run only when it could be the wanted one.
    const suspects = hidden.filter((copy) => misses || undone(copy)).slice(0, MOST_ASKED);
    const asked = await Promise.all(
      suspects.map(async (copy) => ({ copy, reading: await toolbox.inspect(spec, signal, copy) })),
    );
    const fitting = misses ? asked.find(({ reading }) => meets(reading)) : undefined;
    const better = fitting ?? asked.find(({ copy }) => undone(copy));
    const evidence = { winner: winner.path, hidden: hidden.map(({ path }) => path) };
    if (!better) {
      return {
        status: "ok",
        detail: `${shown(won)} wins over ${formatCount(hidden.length, "other copy", "other copies")}: ${formatList(evidence.hidden, 3)}`,
        evidence,
      };
    }
    const folder = getPathRules(host).dirname(better.copy.path);
    const reason = fitting ? `which meets ${wanted?.text}` : "which a setup step installed";
    const command =
      host.env.GITHUB_ACTIONS === "true"
        ? `${formatCommand(["echo", folder])} >> "$GITHUB_PATH"`
        : `export PATH=${formatCommand([folder])}:"$PATH"`;
    return {
      status: "warn",
      detail: `${shown(won)} hides ${shown(better.reading)}, ${reason}`,
      evidence: { ...evidence, wantedCopy: better.copy.path },
      remedy: createRemedy(
        "read-only",
        `Put ${folder} first on PATH, or find the step that put another folder ahead of it`,
        host.platform === "windows" ? null : command,
      ),
    };
  };
  const why = `PATH holds ${hidden.length + 1} different copies`;
  return [
    {
      id: makeId("path", spec.name),
      title: `${spec.name} on PATH`,
      severity: "advisory",
      decidedBy: "path",
      why,
      platforms: spec.platforms,
      probe,
    },
  ];
}

const shown = ({ path, version }: ToolReading) => `${path} (${version ?? "no version"})`;

function inToolCache(host: Host, { path, realPath }: Executable): boolean {
  const paths = getPathRules(host);
  const cache = host.env.RUNNER_TOOL_CACHE;
  if (!cache) return false;
  const inside = (folder: string, file: string) =>
    !/^\.\.([\\/]|$)/.test(paths.relative(folder, file)) && !paths.isAbsolute(paths.relative(folder, file));
  return inside(cache, path) || inside(host.realPath(cache) ?? cache, realPath);
}
