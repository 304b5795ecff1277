import * as z from "zod";
import { DoctorError, getErrorMessage } from "../errors.js";
import { parseWithSchema } from "../parsing/schema.js";
import { findReservedPrefix, ID_PATTERN } from "../report/ids.js";
import { reportSchema } from "../report/schema.js";
import { shortenToLine } from "../wording/shorten.js";
const recordSchema = reportSchema.shape.checks.element;
const milliseconds = z.number().or(z.literal(Number.POSITIVE_INFINITY));
const checkSchema = recordSchema
    .pick({ title: true, severity: true, scope: true, remedy: true })
    .partial()
    .extend({
    id: z.string().regex(ID_PATTERN, "an id is lower-case letters, digits and hyphens"),
    platforms: z.array(z.enum(["linux", "macos", "windows"])).optional(),
    jobs: z.array(z.string()).optional(),
    needs: z.array(z.string()).optional(),
    timeoutMs: milliseconds.optional(),
    waitMs: milliseconds.optional(),
    unproven: z.object({ crash: recordSchema.shape.status, timeout: recordSchema.shape.status }).partial().optional(),
    probe: z.instanceof(Function),
});
const outcomeSchema = recordSchema
    .pick({
    status: true,
    detail: true,
    evidence: true,
    remedy: true,
    wanted: true,
    reproduce: true,
    findings: true,
    location: true,
})
    .partial({ evidence: true, remedy: true })
    .extend({ tools: reportSchema.shape.tools.optional() });
/** Holds a caller's check to its type at run time, since a misspelt status or severity must not become a pass. */
export function validateCallerCheck(check, index) {
    try {
        parseWithSchema(checkSchema, check, "checks", String(index));
    }
    catch (error) {
        throw new DoctorError("E_USAGE", `${getErrorMessage(error)}.`);
    }
    const prefix = findReservedPrefix(check.id);
    if (prefix) {
        const id = shortenToLine(check.id, 60);
        throw new DoctorError("E_USAGE", `The id "${id}" starts with "${prefix}", which is reserved for built-in checks.`);
    }
    return {
        why: "given by the caller",
        ...check,
        async probe(host, signal) {
            const outcome = await check.probe(host, signal);
            // Evidence that doctor.json could not hold then costs only this check, and not the whole report.
            const asJson = JSON.parse(JSON.stringify(outcome ?? null));
            return parseWithSchema(outcomeSchema, asJson, "outcome");
        },
    };
}
