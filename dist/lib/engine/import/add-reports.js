import { DoctorError } from "../../errors.js";
import { createIdAllocator, listToolIds, toId } from "../../report/ids.js";
import { selectChecks } from "../select.js";
import { rejectUnknownIds } from "../unknown-ids.js";
import { applyRequirements } from "./requirements.js";
/** For `check`: adds other reports to what this run saw of the machine. */
export function addImportedReports(own, reports, context) {
    const imported = collectImports(reports.map(markDoctorJsonChecks), context);
    return {
        ...own,
        checks: [...own.checks, ...imported.checks],
        // The tools that this run asked come first, and also win over a report's.
        tools: { ...own.tools, ...imported.tools, ...own.tools },
        sections: mergeSections([...reports, own]),
    };
}
/** For `report`: a draft of other reports alone. A single doctor.json is read back whole. `label` is the user's. */
export function draftFromImports(thisRun, reports, context) {
    if (context.settings.strict && reports.some(({ doctorJson }) => doctorJson?.legs)) {
        const advice = "Give the legs' own reports, or promote tool-* when merging them";
        throw new DoctorError("E_USAGE", `strict has nothing to apply to in a merged report. ${advice}.`);
    }
    const original = reports.length === 1 ? reports[0]?.doctorJson : undefined;
    if (!original) {
        const { checks, tools } = collectImports(reports.map(markDoctorJsonChecks), context);
        return { checks, tools, ...thisRun, sections: mergeSections(reports) };
    }
    // The CLI knows nothing of a matrix, so its report could not be told from another leg's. This run's names then win.
    const isMatrixLeg = Object.keys(thisRun.ci?.matrix ?? {}).length > 0;
    const job = isMatrixLeg ? thisRun : original;
    return { ...original, ...collectImports(reports, context), label: context.label ?? job.label, ci: job.ci };
}
/** The reports' checks and tools, with `require` applied, ids made valid, and `only` and `skip` applied. */
function collectImports(reports, { settings, redact, plan }) {
    const plannedChecks = plan?.checks ?? [];
    // A report that failed lists no tools, and that is already an error.
    const reportsUnlistedTools = !plan && !reports.some(({ failed }) => failed);
    const { checks: withOldIds, tools } = applyRequirements(reports, settings, reportsUnlistedTools);
    const imported = assignIds(withOldIds, plannedChecks, redact);
    // A failure stands for every check that its report would have held, so no selection leaves it out.
    const failures = imported.filter(({ isFailure }) => isFailure).map(({ check }) => check);
    const checks = imported.filter(({ isFailure }) => !isFailure).map(({ check }) => check);
    if (failures.length === 0) {
        const hasBaseline = settings.hasBaseline || reports.some(({ doctorJson }) => doctorJson?.drift);
        const listOtherIds = () => [...(plan?.listOtherIds() ?? []), ...listToolIds(tools)];
        const packs = plan ? settings.packs : [];
        rejectUnknownIds({ ...settings, hasBaseline, packs }, [...plannedChecks, ...checks], listOtherIds);
    }
    const requiredIds = imported.filter(({ isRequired }) => isRequired).map(({ check }) => check.id);
    return { checks: [...failures, ...selectChecks(checks, settings, requiredIds)], tools };
}
/** Among other checks, one from a doctor.json says where it came from, as those of other formats do. */
function markDoctorJsonChecks(report) {
    const marked = new Map();
    for (const check of report.doctorJson?.checks ?? []) {
        marked.set(check, { ...check, source: check.source ?? { format: "ci-doctor", id: check.id } });
    }
    return {
        ...report,
        checks: report.checks.map((check) => marked.get(check) ?? check),
        tools: report.tools?.map((tool) => ({ ...tool, check: marked.get(tool.check) ?? tool.check })),
    };
}
/** Gives each check a valid id that no other has. Names are redacted first, so that an id cannot spell a secret. */
function assignIds(imported, plannedChecks, redact) {
    const usedIds = new Set(plannedChecks.map(({ id }) => id));
    // A name that is a free id already keeps it, even against an earlier name that would be turned into the same.
    const named = imported.map((entry) => {
        const name = redact(entry.check.id);
        const keepsName = toId(name) === name && !usedIds.has(name);
        if (keepsName)
            usedIds.add(name);
        return { entry, name, keepsName };
    });
    const allocateId = createIdAllocator(usedIds);
    return named.map(({ entry, name, keepsName }) => {
        const id = keepsName ? name : allocateId(toId(name));
        return { ...entry, check: { ...entry.check, id } };
    });
}
function mergeSections(parts) {
    const sections = parts.flatMap((part) => Object.entries(part.sections ?? {}));
    return sections.length > 0 ? Object.fromEntries(sections) : undefined;
}
