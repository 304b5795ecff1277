import type { Host } from "../../host/types.js";
import { makeId } from "../../report/ids.js";
import { createRemedy } from "../../report/remedies.js";
import type { ToolReading, ToolSpec } from "../../tools/spec.js";
import { type Toolbox, type ToolLocation, toToolRecord } from "../../tools/toolbox.js";
import { formatCommand } from "../../wording/phrases.js";
import { shortenToLine } from "../../wording/shorten.js";
import type { Check, Outcome } from "../check.js";

/** `tool-NAME`: the tool is on PATH, runs, and is within its range. */
export function createToolCheck(spec: ToolSpec, toolbox: Toolbox): Check {
  const location = toolbox.locate(spec);
  return {
    id: makeId("tool", spec.name),
    title: spec.name,
    severity: spec.required ? "blocking" : "advisory",
    decidedBy: "tools",
    why: spec.why,
    wanted: spec.range?.text ?? "any version",
    platforms: spec.platforms,
    remedy: spec.remedy,
    slow: location.known?.slow !== undefined,
    // The toolbox keeps a tool's own limit.
    timeoutMs: spec.timeoutMs && Number.POSITIVE_INFINITY,
    async probe(host, signal) {
      const reading = await toolbox.inspect(spec, signal);
      const { path, version, run, state } = reading;
      const output = state === "ok" ? undefined : shortenToLine(run?.output ?? "", 1000) || undefined;
      return {
        ...(await judge(host, spec, location, reading)),
        evidence: run && {
          path,
          version,
          exitCode: run.exitCode ?? undefined,
          output,
          outputCut: run.truncated || undefined,
        },
        reproduce: [formatCommand([location.program, ...location.args])],
        tools: { [spec.name]: toToolRecord(spec, location, reading) },
      };
    },
  };
}

async function judge(
  host: Host,
  { name, range: given, presenceOnly }: ToolSpec,
  location: ToolLocation,
  reading: ToolReading,
): Promise<Outcome> {
  const { state, path, version = "", product, run, rawVersion } = reading;
  const range = given?.any ? undefined : given;
  const { program } = location;
  const isFile = /[\\/]/.test(program);
  const remedies = () => import("../../tools/remedies.js");
  const install = async () =>
    isFile
      ? createRemedy("local-write", `Install ${range ? `a version that meets ${range.text}` : "it"} at ${program}`)
      : (await remedies()).suggestInstall(host, name, range?.text);
  if (!run || !path) {
    const where = isFile ? "is not an executable file" : "is not on PATH";
    return { status: "error", detail: `${program} ${where}`, remedy: await install() };
  }
  if (presenceOnly) return { status: "ok", detail: `${rawVersion ?? name} at ${path}` };

  const asked = formatCommand([path, ...location.args]);
  const cut = run.truncated ? " (cut at 1 MiB)" : "";
  const printed = run.output.trim() ? `printed${cut}: ${shortenToLine(run.output, 240)}` : "printed nothing";
  if (state === "broken") {
    return {
      status: "error",
      detail: `${name} is broken: ${asked} ${run.ending} and ${printed}`,
      remedy: (await remedies()).suggestRepair(host, name, run, path),
    };
  }
  if (state === "timed-out") {
    return {
      status: range ? "error" : "warn",
      detail: `${name} gave no answer: ${asked} ${run.ending} and ${printed}`,
      remedy: createRemedy("read-only", "Run it by hand to see what it waits for, or raise the timeout"),
    };
  }
  if (state === "no-version") {
    if (!range) return { status: "ok", detail: `${name} at ${path} (it gives no version)` };
    return {
      status: "error",
      detail: `the version of ${name} is unreadable, so ${range.text} cannot be verified: ${asked} ${run.ending} and ${printed}`,
      remedy: createRemedy(
        "local-write",
        `Give ${name} its args or a pattern under tools in .github/doctor.yml, or drop its range`,
      ),
    };
  }
  const found = product ? `${name} (really ${product}) ${version}` : `${name} ${version}`;
  if (!range || range.accepts(version)) return { status: "ok", detail: `${found} at ${path}` };
  return {
    status: "error",
    detail: `${found} does not satisfy ${range.text}: ${path} printed: ${shortenToLine(rawVersion ?? "", 120)}`,
    remedy: await install(),
  };
}
