import { getFamily, splitNames } from "./names.js";
import { isInLanguagePackages, isNeverInLibraries, isOnlyFromSystem, isStandalone, isSystemUtility, isToolchain, } from "./programs.js";
export const NOTHING = {};
export const ANYTHING = { reach: "anything" };
export const PROJECT_PACKAGES = { reach: "project-packages" };
const WIDEST_FIRST = [
    "anything",
    "download",
    "system-package",
    "project-packages",
    "library",
    "language-package",
];
/** An install that is only known by its reach, and by the toolchains that it may add besides. */
export function mayInstall(reach, toolchains = "") {
    return { packages: splitNames(toolchains), reach };
}
/** What the packages of one command bring together. */
export function combineInstalls(installs) {
    return {
        programs: installs.flatMap(({ programs = [] }) => programs),
        packages: [...new Set(installs.flatMap(({ packages = [] }) => packages))],
        reach: WIDEST_FIRST.find((reach) => installs.some((install) => install.reach === reach)),
    };
}
export function mayBring({ packages = [], reach }, program) {
    const family = getFamily(program.split(" ").at(-1) ?? program);
    if (packages.some((name) => isNamedLike(name.toLowerCase(), family)))
        return true;
    const isFromSystem = isToolchain(program) || isSystemUtility(program);
    switch (reach) {
        case "anything":
            return true;
        case "download":
            return !isOnlyFromSystem(program);
        case "system-package":
            return !isStandalone(program);
        case "library":
            return !isStandalone(program) && !isNeverInLibraries(program);
        case "language-package":
            return !isFromSystem;
        case "project-packages":
            return !isFromSystem || isInLanguagePackages(program);
        case undefined:
            return false;
    }
}
function isNamedLike(packageName, family) {
    // A short name such as `go` is part of too many words.
    if (family.length > 3 && packageName.includes(family))
        return true;
    return packageName.split(/[^a-z+]+/).includes(family) || family.startsWith(`${getFamily(packageName)}-`);
}
