import { getFamily } from "./names.js";
import { isInLanguagePackages, isStandalone, isSystemUtility, isToolchain } from "./programs.js";

/** What a step or command adds to the machine. */
export interface Install {
  /** The programs that it is known to bring. */
  programs?: readonly string[];
  /** It may also bring programs that are named like these. */
  packages?: readonly string[];
  /**
   * What else it may bring.
   * `system-package`: whatever an unknown package of apt or Homebrew can depend on.
   * `language-package`: the commands of an unknown package of pip, npm or the like.
   * `project-packages`: the commands of any such package, as from a requirements file.
   */
  reach?: "anything" | "system-package" | "language-package" | "project-packages";
}

export const NOTHING: Install = {};
export const ANYTHING: Install = { reach: "anything" };
export const PROJECT_PACKAGES: Install = { reach: "project-packages" };

const WIDEST_FIRST = ["anything", "system-package", "project-packages", "language-package"] as const;

/** What the packages of one command bring together. */
export function combineInstalls(installs: readonly Install[]): Install {
  return {
    programs: installs.flatMap(({ programs = [] }) => programs),
    packages: installs.flatMap(({ packages = [] }) => packages),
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
    case "system-package":
      return !isStandalone(program);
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
