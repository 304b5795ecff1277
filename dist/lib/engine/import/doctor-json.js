import { DoctorError } from "../../errors.js";
import { groupBy } from "../../group-by.js";
import { INTEGRATION_READERS } from "../../integrations/readers.js";
import { getOwn } from "../../parsing/json.js";
import { parseWithSchema } from "../../parsing/schema.js";
import { makeId } from "../../report/ids.js";
import { reportSchema } from "../../report/schema.js";
import { checkForCancellation } from "../../report/unproven.js";
import { removeUnknownChanges, upgradeReport } from "../../report/upgrade.js";
/** Our own doctor.json. */
export const doctorJsonReader = {
    name: "ci-doctor",
    recognises: (document) => "schemaVersion" in document && ("checks" in document || "verdict" in document || isFromLaterRelease(document)),
    read(document) {
        const doctorJson = parseDoctorJson(document);
        const cancelled = checkForCancellation(doctorJson, "reports");
        return {
            checks: [...doctorJson.checks, ...cancelled],
            tools: listTools(doctorJson),
            sections: doctorJson.sections,
            doctorJson,
            failed: cancelled.length > 0,
        };
    },
};
export function parseDoctorJson(document) {
    if (isFromLaterRelease(document)) {
        const cause = `its schemaVersion is ${document.schemaVersion}, and this release reads only 1. Upgrade ci-doctor`;
        throw new DoctorError("E_REPORT", cause);
    }
    removeUnknownChanges(document);
    parseWithSchema(reportSchema, document);
    // The schema's copy would lack the members of later releases.
    const report = document;
    for (const { tools } of [report, ...(report.legs ?? []).map((leg) => leg.report)]) {
        // zod passes over a member of this name.
        parseWithSchema(reportSchema.shape.tools.valueType.optional(), getOwn(tools, "__proto__"), "tools", "__proto__");
    }
    upgradeReport(report);
    return report;
}
function isFromLaterRelease({ schemaVersion }) {
    return typeof schemaVersion === "number" && schemaVersion > 1;
}
function listTools({ checks, tools, sections }) {
    const toolChecks = checks.filter(({ id }) => id.startsWith("tool-"));
    // Two names can make one id, and the second then has a suffix; its title is still the name.
    const byTitle = groupBy(toolChecks, ({ title }) => title);
    const byId = groupBy(toolChecks, ({ id }) => id);
    const sectionReaders = INTEGRATION_READERS.filter((reader) => getOwn(sections, reader.name));
    return Object.entries(tools).map(([name, record]) => ({
        name,
        aliases: sectionReaders.flatMap((reader) => reader.getToolAliases?.(name) ?? []),
        record,
        check: (byTitle.get(name) ?? byId.get(makeId("tool", name)))?.[0],
    }));
}
