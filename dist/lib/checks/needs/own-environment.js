import { getPathRules, toPathFromRoot } from "../../host/paths.js";
import { listFoldersToRoot } from "../pins/find.js";
import { missesNoPin } from "../pins/fit.js";
import { readOptionalFile } from "../pins/folder.js";
import { describePins } from "../pins/outcomes.js";
import { isPin } from "../pins/pin.js";
import { isPythonManagedByUv } from "../pins/programs.js";
import { createNeedOutcome } from "./scope.js";
/** The outcome of a need that the project meets with a copy of its own, so that the one on PATH does not matter. */
export async function findOwnEnvironment(host, need) {
    const { tool, project } = need;
    if (!need.entries.every(isPin))
        return undefined;
    if (tool === "python")
        return findOwnPython(host, need);
    const isInstalled = (program) => host.which(program).length > 0;
    const usesFvm = () => findUpward(project.folder, ".fvmrc") ?? findUpward(project.folder, ".fvm/fvm_config.json");
    if ((tool === "flutter" || tool === "dart") && usesFvm() && isInstalled("fvm")) {
        return createNeedOutcome(need, "managed by another tool", "is not checked: FVM finds or fetches the project's Flutter");
    }
    if (tool === "terraform" && !isInstalled("terraform") && isInstalled("tofu")) {
        return createNeedOutcome(need, "may not be needed", "is not installed, but OpenTofu is, and may be used in its place");
    }
    return undefined;
}
/** The environment is read and never run, since a checkout could have put any program there. */
async function findOwnPython(host, need) {
    const { folder } = need.project;
    const pins = need.entries.filter(isPin);
    const settingsFile = findUpward(folder, ".venv/pyvenv.cfg");
    const settings = settingsFile ? await readOptionalFile(folder, settingsFile) : "";
    const version = /^version(?:_info)? ?= ?(\d+\.\d+(?:\.\d+)?)/m.exec(settings)?.[1];
    if (settingsFile && version && missesNoPin(pins, version)) {
        const environment = toPathFromRoot(host, folder.root, getPathRules(host).dirname(settingsFile));
        return { status: "ok", detail: `python ${version} in ${environment} meets ${describePins(pins)}` };
    }
    if (!isPythonManagedByUv(host, folder.path, folder.root))
        return undefined;
    return createNeedOutcome(need, "managed by another tool", "is not checked: uv finds or fetches it");
}
/** The absolute path of the nearest `file`, from the folder up to the root. */
function findUpward({ host, path, root }, file) {
    const candidates = listFoldersToRoot(host, path, root).map((folder) => getPathRules(host).join(folder, file));
    return candidates.find((candidate) => host.stat(candidate));
}
