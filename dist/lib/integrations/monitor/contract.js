// What the monitor pack and the reader of monitor's reports share, so that both give the same checks.
import { createRemedy } from "../../report/remedies.js";
import { shortenToLine } from "../../wording/shorten.js";
export const MONITOR = "monitor";
/** In the order of monitor's report. `key` is a tool's name there. monitor takes no alias for cairntrace. */
export const MONITOR_TOOLS = [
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
export const CODE_INTEL_TOOLS = ["codemap", "vecgrep"];
export const SCANNED_BINARIES = ["monitor", "codemap", "glyph", "cairn", "vecgrep"];
/** codemap reports this as `index_corrupt`, with a hint that would downgrade the index for everyone who shares it. */
export const SCHEMA_SKEW_ERROR = /schema v\d+ is newer than this codemap \(supports v\d+\)/;
export const SCHEMA_SKEW_RECOVERY = "upgrade codemap; the index is sound, so do not reindex it";
export const INSTALL_COMMANDS = {
    codemap: "go install github.com/abdul-hamid-achik/codemap/cmd/codemap@latest",
    vecgrep: "brew install abdul-hamid-achik/tap/vecgrep",
};
export function identifyIndexCheck(tool) {
    return { id: `code-intel-${tool}`, title: `${tool} index`, severity: "advisory", decidedBy: MONITOR };
}
export function identifyBinaryCheck(name) {
    return { id: `binary-${name}`, title: `${name} binary`, severity: "advisory", decidedBy: MONITOR };
}
export function evaluateIndex(health) {
    const { tool, state, detail } = health;
    if (state === "ok")
        return { status: "ok", detail: `${tool} has an index here and can query it`, evidence: health };
    const summary = detail ? `${state}: ${shortenToLine(detail, 500)}` : `${tool} reports ${state}`;
    return { status: "warn", detail: summary, evidence: health, remedy: suggestIndexRemedy(health) };
}
export function evaluateBinary(binary) {
    const { name, available, path, shadowed, warning } = binary;
    if (!available)
        return { status: "na", detail: `${name} is not on PATH`, evidence: binary };
    if (!shadowed)
        return { status: "ok", detail: `${name} resolves to ${path ?? "one file"}`, evidence: binary };
    const remedy = createRemedy("global-install", `Remove the copy of ${name} that you do not want, or put the other first on PATH`);
    return { status: "warn", detail: warning || `${name} hides another copy on PATH`, evidence: binary, remedy };
}
/** A recovery is prose, and monitor's own names a checkout on its author's machine, so no command is taken from it. */
function suggestIndexRemedy({ tool: name, state, detail = "", recovery, path }) {
    const tool = CODE_INTEL_TOOLS.find((known) => known === name);
    if (tool === "codemap" && (state === "schema_skew" || SCHEMA_SKEW_ERROR.test(detail))) {
        return createRemedy("network", SCHEMA_SKEW_RECOVERY, INSTALL_COMMANDS.codemap);
    }
    if (tool && state === "unavailable" && path === undefined) {
        return createRemedy("network", `Install ${tool}`, INSTALL_COMMANDS[tool]);
    }
    if (tool && state === "not_indexed") {
        const command = recovery?.includes("vecgrep init") ? "vecgrep init && vecgrep index" : `${tool} index`;
        return createRemedy("local-write", recovery || "Build the index", command);
    }
    // A corrupt index gets no command: run alone, a reindex would skip the backup.
    if (!recovery)
        return undefined;
    return createRemedy(state === "unavailable" ? "read-only" : "local-write", recovery);
}
