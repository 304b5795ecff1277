import { asObject, tryParseJson } from "../../../parsing/json.js";
import { createRemedy } from "../../../report/remedies.js";
import { formatCommand } from "../../../wording/phrases.js";
import { runProgram } from "./command.js";
import { asNonBlankText, asText } from "./json-values.js";
import { renderTemplate } from "./template.js";
const PLAIN_VERSION = /^v?((?:0|[1-9]\d*)\.(?:0|[1-9]\d*)\.(?:0|[1-9]\d*))$/;
const NETWORK_INSTALL = /https?:\/\/|\b(npx|npm|pnpm|yarn|pipx?|cargo|brew|apt|curl|wget)\b/;
/** Undefined if the schema has no defaults for it. */
export function resolveRunner(host, schema, config) {
    const rules = Object.entries(asObject(asObject(asObject(schema.properties).loopRunner).properties));
    if (rules.length === 0)
        return undefined;
    const defaults = Object.fromEntries(rules.map(([name, rule]) => [name, asObject(rule).default]));
    const settings = { ...defaults, ...asObject(config.loopRunner) };
    const bin = asText(settings.bin) ?? "";
    return { settings, bin, defaultBin: asText(defaults.bin), path: findProgram(host, bin) };
}
export const findProgram = (host, name) => (name && host.which(name)[0]?.path) || null;
/** Undefined if there is nothing that may be run. */
export async function askRunnerVersion(host, runner, signal) {
    const argv = renderTemplate(asText(runner.settings.versionCommand), { bin: runner.bin });
    if (!argv || !runner.path)
        return undefined;
    const result = await runProgram(host, argv, { signal });
    const reported = result.exitCode === 0 ? asObject(tryParseJson(result.stdout)).version : undefined;
    return { command: formatCommand(argv), result, reported };
}
/** `X.Y.Z`, from a plain version. A pre-release is not one. */
export function parsePlainVersion(value) {
    return PLAIN_VERSION.exec(asText(value)?.trim() ?? "")?.[1] ?? null;
}
export function createInstallRemedy({ settings, bin }) {
    const hint = asNonBlankText(settings.installHint);
    if (!hint)
        return createRemedy("global-install", `Install ${bin}`);
    const command = /`([^`]+)`/.exec(hint)?.[1]?.trim();
    return createRemedy(NETWORK_INSTALL.test(hint) ? "network" : "global-install", hint, command);
}
/** One of the runner's own subcommands, applied to the project. */
export function createProjectRemedy({ bin }, subcommand, description) {
    return createRemedy("local-write", description, formatCommand([bin, subcommand, "."]));
}
