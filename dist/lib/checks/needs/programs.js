import { groupBy } from "../../group-by.js";
import { makeId } from "../../report/ids.js";
import { findKnownTool } from "../../tools/known/index.js";
import { formatList, formatLocation } from "../../wording/phrases.js";
import { shortenToLine } from "../../wording/shorten.js";
import { findPinnedTool } from "../pins/families.js";
import { createUncheckedOutcome } from "../pins/outcomes.js";
import { isActiveHere } from "../pins/programs.js";
/** Programs that are installed with another, beyond those that the table of known tools has. */
const SHIPPED_WITH = new Map(Object.entries({ gofmt: "go", jar: "java", mix: "elixir", ctest: "cmake", cpack: "cmake", uvx: "uv", pnpx: "pnpm" }));
const MAX_PROGRAMS = 200;
/** A check for each program that the job's later steps call, unless another check has it. */
export function planProgramChecks(context, job, versions) {
    const { host, declared } = context;
    const isOnPath = (name) => host.which(name.split(" ")[0] ?? name).length > 0;
    const activeDeclarations = declared.filter((spec) => isActiveHere(host, spec));
    const missingDeclared = activeDeclarations.filter((spec) => context.toolbox.locate(spec).copies.length === 0);
    const reportedPackages = new Set([...versions.missingTools, ...missingDeclared.map(({ name }) => name)].map(getPackage));
    const calls = [...groupBy(job.programs, ({ name }) => name).values()]
        .map((sameName) => sameName.find(({ doubt }) => !doubt) ?? sameName[0])
        .filter(({ name }) => !activeDeclarations.some((spec) => spec.name === name && !spec.command))
        .slice(0, MAX_PROGRAMS);
    const hasOwnId = ({ name }) => !versions.checks.some(({ id }) => id === makeId("need", name));
    const present = calls.filter(({ name, doubt }) => !doubt && isOnPath(name)).filter(hasOwnId);
    const absent = calls.filter(({ name }) => !isOnPath(name) && !reportedPackages.has(getPackage(name)));
    const certain = absent.filter(({ doubt }) => !doubt);
    return [
        ...[...groupBy(certain, ({ name }) => getPackage(name)).values()].map(createMissingCheck),
        ...present.map((call) => createPresentCheck(context, call)),
        ...absent
            .filter(({ doubt }) => doubt)
            .filter(hasOwnId)
            .map(createDoubtfulCheck),
    ];
}
/** The tool whose installation brings a program: `node` for `npx`, and `docker` for `docker compose`. */
function getPackage(name) {
    const [program = name] = name.split(" ");
    const parent = SHIPPED_WITH.get(program) ?? findKnownTool(program)?.comesWith ?? program;
    return findPinnedTool(parent) ?? parent;
}
/** One finding for programs that are installed together. */
function createMissingCheck([first, ...others]) {
    const otherNames = others.map(({ name }) => name);
    const suffix = others.length > 0 ? `. Nor is ${formatList(otherNames, 5)}` : "";
    const program = first.name.split(" ")[0] ?? first.name;
    return {
        ...getLabels({ ...first, name: program }),
        async probe(host) {
            const { suggestInstall } = await import("../../tools/install/suggest.js");
            return {
                status: "warn",
                detail: `${describeCall(first)}, but it is not on PATH${suffix}`,
                location: { file: first.file, line: first.line },
                remedy: suggestInstall(host, program),
            };
        },
    };
}
function createPresentCheck({ toolbox }, call) {
    return {
        ...getLabels(call),
        async probe(host, signal) {
            const [program = call.name, plugin] = call.name.split(" ");
            const found = { status: "ok", detail: `${call.name} is at ${host.which(program)[0]?.path}` };
            if (!plugin || !findKnownTool(call.name))
                return found;
            // A plugin is not on PATH, so only its parent can tell whether it is installed.
            const pluginReading = await toolbox.inspect({ name: call.name, origin: "need" }, signal);
            if (pluginReading.state !== "missing")
                return found;
            const { suggestInstall } = await import("../../tools/install/suggest.js");
            return {
                status: "warn",
                detail: `${describeCall(call)}, but ${program} answers: ${shortenToLine(pluginReading.run?.output ?? "", 200)}`,
                location: { file: call.file, line: call.line },
                remedy: suggestInstall(host, call.name),
            };
        },
    };
}
function createDoubtfulCheck(call) {
    const { name, doubt } = call;
    const detail = `${describeCall(call)}, which is not on PATH yet: ${doubt?.reason}`;
    const isUnknown = doubt?.kind === "maybe-installed";
    const outcome = isUnknown
        ? createUncheckedOutcome(name, "may be installed later", detail)
        : { status: "na", detail };
    return { ...getLabels(call), probe: () => outcome };
}
function getLabels({ name, file, line }) {
    return { id: makeId("need", name), title: name, why: `called at ${formatLocation(file, line)}`, wanted: "on PATH" };
}
function describeCall({ name, file, line }) {
    return `${formatLocation(file, line)} calls ${name}`;
}
