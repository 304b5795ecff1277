// What the monitor pack and the reader of monitor's reports share, so that both give the same checks.
import { createRemedy } from "../../report/remedies.js";
import type { CheckRecord, Remedy } from "../../report/schema.js";
import { shortenToLine } from "../../wording/shorten.js";

export const MONITOR = "monitor";

/** In the order of the report. monitor takes no alias for cairntrace. */
export const MONITOR_TOOLS: readonly { key: string; binary: string; aliases?: readonly string[] }[] = [
  { key: "codemap", binary: "codemap" },
  { key: "fcheap", binary: "fcheap" },
  { key: "vecgrep", binary: "vecgrep" },
  { key: "tinyvault", binary: "tvault", aliases: ["tvault"] },
  { key: "vidtrace", binary: "vidtrace" },
  { key: "glyphrun", binary: "glyph", aliases: ["glyph"] },
  { key: "cairntrace", binary: "cairn" },
  { key: "veclite", binary: "veclite" },
  { key: "tmux", binary: "tmux" },
];
export const CODE_INTEL_TOOLS = ["codemap", "vecgrep"] as const;
export const SCANNED_BINARIES = ["monitor", "codemap", "glyph", "cairn", "vecgrep"] as const;

export type CodeIntelTool = (typeof CODE_INTEL_TOOLS)[number];

/** An entry of `code_intel`. A later monitor may add a state. */
export type Health = {
  tool: string;
  state: string;
  detail?: string;
  recovery?: string;
  version?: string;
  path?: string;
};

/** An entry of `binaries.other_binaries`. */
export type BinaryInfo = {
  name: string;
  available: boolean;
  path?: string;
  version?: string;
  all_paths?: string[];
  shadowed?: boolean;
  warning?: string;
};

type Identity = Pick<CheckRecord, "id" | "title" | "severity" | "decidedBy">;
type Judgement = Pick<CheckRecord, "status" | "detail" | "evidence"> & { remedy?: Remedy };

/** codemap files this under `index_corrupt`, with a hint that would downgrade the index for everyone who shares it. */
export const SKEW_WORDING = /schema v\d+ is newer than this codemap \(supports v\d+\)/;
export const SKEW_RECOVERY = "upgrade codemap; the index is sound, so do not reindex it";
export const INSTALL_COMMANDS: Record<CodeIntelTool, string> = {
  codemap: "go install github.com/abdul-hamid-achik/codemap/cmd/codemap@latest",
  vecgrep: "brew install abdul-hamid-achik/tap/vecgrep",
};

export function healthCheck(tool: string): Identity {
  return { id: `code-intel-${tool}`, title: `${tool} index`, severity: "advisory", decidedBy: MONITOR };
}

export function binaryCheck(name: string): Identity {
  return { id: `binary-${name}`, title: `${name} binary`, severity: "advisory", decidedBy: MONITOR };
}

export function judgeHealth(health: Health): Judgement {
  const { tool, state, detail } = health;
  if (state === "ok") return { status: "ok", detail: `${tool} has an index here and can query it`, evidence: health };
  const words = detail ? `${state}: ${shortenToLine(detail, 500)}` : `${tool} reports ${state}`;
  return { status: "warn", detail: words, evidence: health, remedy: healthRemedy(health) };
}

export function judgeBinary(binary: BinaryInfo): Judgement {
  const { name, available, path, shadowed, warning } = binary;
  if (!available) return { status: "na", detail: `${name} is not on PATH`, evidence: binary };
  if (!shadowed) return { status: "ok", detail: `${name} resolves to ${path ?? "one file"}`, evidence: binary };
  const fix = createRemedy(
    "global-install",
    `Remove the copy of ${name} that you do not want, or put the other first on PATH`,
  );
  return { status: "warn", detail: warning || `${name} hides another copy on PATH`, evidence: binary, remedy: fix };
}

/** A recovery is prose, and monitor's own names a checkout on its author's machine, so no command is taken from it. */
function healthRemedy({ tool: name, state, detail = "", recovery, path }: Health): Remedy | undefined {
  const tool = CODE_INTEL_TOOLS.find((known) => known === name);
  if (tool === "codemap" && (state === "schema_skew" || SKEW_WORDING.test(detail))) {
    return createRemedy("network", SKEW_RECOVERY, INSTALL_COMMANDS.codemap);
  }
  if (tool && state === "unavailable" && path === undefined) {
    return createRemedy("network", `Install ${tool}`, INSTALL_COMMANDS[tool]);
  }
  if (tool && state === "not_indexed") {
    const command = recovery?.includes("vecgrep init") ? "vecgrep init && vecgrep index" : `${tool} index`;
    return createRemedy("local-write", recovery || "Build the index", command);
  }
  // A corrupt index gets no command: run alone, a reindex would skip the backup.
  return recovery ? createRemedy(state === "unavailable" ? "read-only" : "local-write", recovery) : undefined;
}
