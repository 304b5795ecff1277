import { createRemedy } from "../../../report/remedies.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { formatDeclaredCommand, runDeclaredCommand, summarizeOutput } from "../child.js";
import { commandField, textField } from "../fields.js";
import { defineKind } from "../kind.js";
import { askForHealth } from "./dialogue.js";
const ADVICE = {
    unhealthy: "Read the server's log, and fix what it reports. If it is still starting up, give this check a wait",
    silent: "Make sure that the command starts an MCP server on stdio, or give this check a longer timeout",
    exited: "Install and build the server before this step. Run its command yourself to see why it stops",
};
export const mcpKind = defineKind("mcp", {
    mcp: commandField.describe("The command that starts a stdio MCP server. Text runs in bash; a list runs without a shell."),
    tool: textField
        .optional()
        .describe("The tool to call, without arguments. The default is server_health, if the server offers it."),
}, ({ mcp, tool }, { base, healthReaders }) => ({
    title: shortenToLine(formatDeclaredCommand(mcp), 80),
    wanted: tool ? `a healthy answer from ${tool}` : "a healthy MCP server",
    async probe(host, signal) {
        const progress = { lastRequest: "initialize" };
        const result = await runDeclaredCommand(host, mcp, {
            cwd: base,
            signal,
            talk: (channel) => askForHealth(channel, { tool, readers: healthReaders }, progress),
        });
        const { outcome, server } = progress;
        const reproduce = [formatDeclaredCommand(mcp)];
        if (!outcome)
            return { ...describeUnanswered(result, progress), reproduce };
        const evidence = server ? { server, ...outcome.evidence } : outcome.evidence;
        if (outcome.status === "ok")
            return { ...outcome, evidence, reproduce };
        const log = outcome.status === "error" ? summarizeOutput(result.stderr).lines : [];
        const findings = [...(outcome.findings ?? []), ...log];
        return { ...outcome, evidence, findings, remedy: createRemedy("local-write", ADVICE.unhealthy), reproduce };
    },
}));
function describeUnanswered({ end, ending, stderr, stdout }, { lastRequest, server }) {
    // Before the handshake, standard output holds no messages, and may hold a usage text.
    const { lines, gist } = summarizeOutput(stderr.trim() === "" && server === undefined ? stdout : stderr);
    const when = end === "not-started" ? "" : ` before it answered ${lastRequest}`;
    return {
        status: "error",
        detail: `the server ${ending}${when}${gist}`,
        findings: lines,
        remedy: createRemedy("local-write", end === "timed-out" ? ADVICE.silent : ADVICE.exited),
    };
}
