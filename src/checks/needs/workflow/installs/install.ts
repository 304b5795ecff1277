import { getFamily, splitNames } from "./names.js";
import {
  isInLanguagePackages,
  isNeverInLibraries,
  isOnlyFromSystem,
  isStandalone,
  isSystemUtility,
  isToolchain,
} from "./programs.js";

/** What a step or command adds to the machine. */
export interface Install {
  /** The programs that it is known to bring. */
  programs?: readonly string[];
  /** It may also bring programs that are named like these. */
  packages?: readonly string[];
  /**
   * What else it may bring.
   * `download`: any program that people fetch or build by hand, as opposed to the system's own.
   * `system-package`: whatever an unknown package of apt or Homebrew can depend on.
   * `library`: the same for a package that holds a library.
   * `language-package`: the commands of an unknown package of pip, npm or the like.
   * `project-packages`: the commands of any such package, as from a requirements file.
   */
  reach?: (typeof WIDEST_FIRST)[number];
}

export const NOTHING: Install = {};
export const ANYTHING: Install = { reach: "anything" };
export const PROJECT_PACKAGES: Install = { reach: "project-packages" };

const WIDEST_FIRST = [
  "anything",
  "download",
  "system-package",
  "project-packages",
  "library",
  "language-package",
] as const;

/** An install that is only known by its reach, and by the toolchains that it may add besides. */
export function mayInstall(reach: Install["reach"], toolchains = ""): Install {
  return { packages: splitNames(toolchains), reach };
}

/** What the packages of one command bring together. */
export function combineInstalls(installs: readonly Install[]): Install {
  return {
    programs: installs.flatMap(({ programs = [] }) => programs),
    packages: [...new Set(installs.flatMap(({ packages = [] }) => packages))],
    reach: WIDEST_FIRST.find((reach) => installs.some((install) => install.reach === reach)),
  };
}

export function mayBring({ packages = [], reach }: Install, program: string): boolean {
  const family = getFamily(program.split(" ").at(-1) ?? program);
  if (packages.some((name) => isNamedLike(name.toLowerCase(), family))) return true;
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

function isNamedLike(packageName: string, family: string): boolean {
  // A short name such as `go` is part of too many words.
  if (family.length > 3 && packageName.includes(family)) return true;
  return packageName.split(/[^a-z+]+/).includes(family) || family.startsWith(`${getFamily(packageName)}-`);
}
