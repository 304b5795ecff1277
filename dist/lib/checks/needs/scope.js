import { formatLocation } from "../../wording/phrases.js";
import { describeLaterSetup } from "../pins/later-setup.js";
import { createUncheckedOutcome, describePins, describeWantedTool } from "../pins/outcomes.js";
import { isPin } from "../pins/pin.js";
import { listToolUses } from "./job-tools.js";
import { isSideFolder } from "./walk.js";
/** The `na` of a need that cannot be a finding where this run takes place. Undefined for one that can. */
export function findOutOfScope(context, place, need, isInstalled) {
    if (place.kind === "job")
        return findUnusedInJob(place, need);
    const { path, folder } = need.project;
    if (!need.isAtStart && isSideFolder(path, folder.names)) {
        return createNeedOutcome(need, "may not be needed", `is not checked: nothing shows that ${path} is built`);
    }
    const pins = need.entries.filter(isPin);
    if (place.kind === "person") {
        if (isInstalled || pins.length === 0 || pins.some(({ isOptional }) => !isOptional))
            return undefined;
        return createNeedOutcome(need, "may not be needed", "is not installed, and nothing shows that the project uses it");
    }
    if (pins.length === 0)
        return createNeedOutcome(need, "cannot be read", "cannot be read, and this job may not need it");
    if (!isInstalled)
        return createNeedOutcome(need, "not installed", "is not installed, and this job may not need it");
    if (context.declared.length === 0)
        return undefined;
    return createNeedOutcome(need, "not declared", "is not checked: this job declares its tools, and may not need it");
}
function findUnusedInJob({ job, entriesByFolder, memberRangesByUse }, need) {
    const { tool, project, entries } = need;
    // The nearest entry decides. A step in a folder above is held to it only as the root of its workspace.
    const [nearest] = entries;
    const isHeldToNeed = (use) => {
        if (!nearest || use.folder === undefined)
            return false;
        return entriesByFolder.get(use.folder)?.has(nearest) || memberRangesByUse.get(use)?.has(nearest);
    };
    const allUses = listToolUses(job, tool);
    const uses = allUses.filter(isHeldToNeed);
    if (uses.some(({ doubt }) => !doubt))
        return undefined;
    const laterSetup = describeLaterSetup({ readable: true, ...job }, tool, entries.filter(isPin));
    if (laterSetup)
        return { status: "na", detail: `${describeNeed(need)} is not checked: ${laterSetup}` };
    const doubt = uses[0]?.doubt;
    if (doubt?.kind === "installed")
        return { status: "na", detail: `${describeNeed(need)} is not checked: ${doubt.reason}` };
    if (doubt) {
        const why = doubt.kind === "conditional" ? "may not be needed" : "may be installed later";
        return createNeedOutcome(need, why, `is not checked: ${doubt.reason}`);
    }
    const unplacedUse = allUses.find(({ folder }) => folder === undefined);
    if (unplacedUse) {
        const step = formatLocation(unplacedUse.file, unplacedUse.line);
        return createNeedOutcome(need, "may not be needed", `is not checked: the folder in which ${step} uses it is unknown`);
    }
    const where = project.path === "." ? "" : ` in ${project.path}`;
    return createNeedOutcome(need, "not used by this job", `is not checked: no later step is seen to use it${where}`);
}
/** `node 22 (.nvmrc)`, or only the file if it cannot be read. */
export function describeNeed({ tool, entries }) {
    const pins = entries.filter(isPin);
    return pins.length > 0 ? `${tool} ${describePins(pins)}` : (entries[0]?.file ?? tool);
}
/** An `na` that the verdict names. `predicate` follows the need in the detail. */
export function createNeedOutcome(need, why, predicate) {
    const pins = need.entries.filter(isPin);
    const what = pins.length > 0 ? describeWantedTool(need.tool, pins) : describeNeed(need);
    return createUncheckedOutcome(what, why, `${describeNeed(need)} ${predicate}`);
}
