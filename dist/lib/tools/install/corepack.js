import { formatCommand } from "../../wording/phrases.js";
import { getProjectFolder, hasProgram } from "./request.js";
/** The command that installs pnpm or Yarn through Corepack, where the project uses it or nothing else has that Yarn. */
export function findCorepackCommand(machine, { tool, wanted, file }) {
    if (tool !== "pnpm" && tool !== "yarn")
        return undefined;
    const hasCorepack = hasProgram(machine, "corepack");
    // Volta chooses this version, and Corepack's shim would be a second manager of it.
    if (file?.member === "volta")
        return undefined;
    // Node has come without Corepack since version 25. pnpm can then do without it.
    if (!hasCorepack && (tool === "pnpm" || !hasProgram(machine, "npm")))
        return undefined;
    const enable = `${hasCorepack ? "" : "npm install --global corepack && "}corepack enable ${tool}`;
    if (file?.member === "packageManager") {
        const folder = getProjectFolder(file);
        const install = folder ? `(${formatCommand(["cd", `./${folder}`])} && corepack install)` : "corepack install";
        return `${enable} && ${install}`;
    }
    if (tool === "pnpm")
        return undefined;
    if (!wanted.text)
        return enable;
    // npm's own `yarn` package stops at version 1.
    const range = wanted.npmRange ?? wanted.version;
    return range && `${enable} && ${formatCommand(["corepack", "install", "--global", `yarn@${range}`])}`;
}
