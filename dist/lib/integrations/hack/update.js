import * as z from "zod";
import { parseWithSchema } from "../../parsing/schema.js";
import { toRecord } from "../../report/record.js";
import { createRemedy } from "../../report/remedies.js";
const mutagenSchema = z.object({
    available: z.boolean(),
    installed: z.boolean(),
    path: z.string().nullable(),
    warning: z.string().optional(),
});
const reportSchema = z.object({
    ok: z.literal(true),
    current: z.string(),
    latest: z.string(),
    updateAvailable: z.boolean(),
    installed: z.boolean(),
    target: z.object({ platform: z.string(), arch: z.string() }).optional(),
    binaryPath: z.string().optional(),
    assetsDir: z.string().optional(),
    mutagen: mutagenSchema.optional(),
});
/** `hack update --json` where it succeeded, which it also says when a dependency could not be installed. */
export const hackUpdateReader = {
    name: "hack",
    recognises: (document) => "ok" in document && "updateAvailable" in document,
    read(document) {
        const { ok: _ok, mutagen, ...update } = parseWithSchema(reportSchema, document);
        const checks = [toUpdateCheck(update)];
        if (!mutagen)
            return { checks };
        const check = toMutagenCheck(mutagen);
        const record = { available: mutagen.available, required: false, path: mutagen.path ?? undefined };
        return { checks: [...checks, check], tools: [{ name: "mutagen", record, check }] };
    },
};
function toUpdateCheck(evidence) {
    const { current, latest, updateAvailable, installed } = evidence;
    const parts = { ...getCommonMembers("update"), evidence };
    if (installed)
        return toRecord({ ...parts, status: "ok", detail: `hack was updated from ${current} to ${latest}` });
    if (!updateAvailable)
        return toRecord({ ...parts, status: "ok", detail: `hack ${current} is up to date` });
    const detail = `hack ${latest} is available, but ${current} is installed`;
    return toRecord({ ...parts, status: "warn", detail, remedy: createRemedy("network", "Update hack", "hack update") });
}
function toMutagenCheck(evidence) {
    const { available, path, warning } = evidence;
    const where = path ? ` at ${path}` : "";
    const state = available ? `mutagen is available${where}` : "mutagen is not available";
    // An empty warning is still one.
    const detail = warning === undefined ? state : `${state}: ${warning || "hack gave a warning without words"}`;
    return toRecord({
        ...getCommonMembers("mutagen"),
        status: available && warning === undefined ? "ok" : "warn",
        detail,
        evidence,
    });
}
function getCommonMembers(id) {
    return { id, severity: "advisory", decidedBy: "hack update", source: { format: "hack", id } };
}
