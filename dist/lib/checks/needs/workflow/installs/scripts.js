import { ANYTHING, NOTHING } from "./install.js";
import { getFamily, splitNames } from "./names.js";
/** The name of a script, target or subcommand that prepares a machine. */
export const INSTALLING_NAME = /install|setup|set-up|bootstrap|provision|prepare(?!.release)|prereq|dependencies|(^|[^a-z])(deps|tools|toolchain)($|[^a-z])/i;
const CHECKING_NAME = /test|lint|check|verify|fmt|format/i;
const INTERPRETERS = splitNames("sh bash zsh dash python pypy node ruby perl php pwsh powershell cmd su runuser rscript r");
export const BUILD_SCRIPTS = splitNames("configure autogen.sh gradlew mvnw");
export function isInterpreter(name) {
    return INTERPRETERS.includes(getFamily(name));
}
/** A script that is named like an installer, but has no `install` command, installs in some way that is not seen. */
export function hidesItsInstalls(name, text) {
    const isInstallCommand = (line) => !line.trimStart().startsWith("#") && /\w install\s/.test(line);
    return INSTALLING_NAME.test(name) && !text.split("\n").some(isInstallCommand);
}
/** What code in a language that is not parsed here may bring: nothing, if it starts no program and fetches nothing. */
export function getCodeInstall(code) {
    const rest = code.replace(/^#!.*/, "").replace(/\bprocess\.(argv|env|exit|stdout|stderr|version)/g, "");
    return /install|system|exec|spawn|process|popen|\/bin\b|urlopen|fetch|PATH|addPath|`/.test(rest) ? ANYTHING : NOTHING;
}
export function isCheckingScript(name) {
    return CHECKING_NAME.test(name) && !INSTALLING_NAME.test(name) && !/latest|checkout/i.test(name);
}
