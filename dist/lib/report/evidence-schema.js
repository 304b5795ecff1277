// The parts of doctor.json that say why a job failed and what changed. Import their types from schema.ts.
import * as z from "zod";
import { CAUSES } from "./causes.js";
import { CHANGE_KINDS, SAFETIES } from "./status.js";
const strings = z.array(z.string());
const valuesByName = z.record(z.string(), z.string());
export const remedySchema = z
    .object({ description: z.string(), command: z.string().nullable(), safety: z.enum(SAFETIES) })
    .describe("What would fix the finding. It is data: ci-doctor never runs it.");
export const diagnosisSchema = z.object({
    job: z.string().optional(),
    step: z.string().optional(),
    url: z.string().optional().describe("The job's page."),
    jobStatus: z.enum(["success", "cancelled"]).optional().describe("Only where the job is known not to have failed."),
    missingEvidence: z
        .enum(["log", "outcome"])
        .optional()
        .describe("For an unknown cause: no log could be read, or the log does not say whether the job failed."),
    cause: z.enum(CAUSES),
    subject: z.string().optional().describe("The tool, library, host or path at fault."),
    transient: z.boolean().describe("Running the job again may well pass."),
    reason: z.string().describe("Why the job failed, in one sentence."),
    excerpt: z.array(z.object({ line: z.int(), text: z.string() })).describe("The deciding lines of the log."),
    measured: strings.optional().describe("What the machine showed."),
    remedy: remedySchema.nullable(),
    notes: strings.optional().describe("Evidence that was missing or cut short, and how to get it."),
});
export const changeSchema = z.object({
    kind: z.enum(CHANGE_KINDS).describe("A reader passes over a kind that it does not know."),
    name: z.string(),
    from: z.string().optional(),
    to: z.string().optional(),
    job: z.string().optional().describe("Only where the report covers several jobs."),
    source: z.literal("inventory").optional().describe("Only the inventory saw it, and no check."),
    suspect: z.boolean().optional().describe("The failing lines name it."),
});
export const comparisonSchema = z.object({
    job: z.string().optional().describe("Only where the report covers several jobs."),
    counts: z.record(z.string(), z.int().nonnegative()).describe("How many things of each kind were compared."),
    sameCommit: z.boolean().optional().describe("Absent unless the commits of both runs are known."),
    runId: z.string().optional().describe("The green run."),
    url: z.string().optional(),
});
export const driftSchema = z.object({
    baseline: z.object({ generatedAt: z.string(), runId: z.string().optional(), url: z.string().optional() }).optional(),
    changes: z.array(changeSchema),
    comparisons: z.array(comparisonSchema).optional().describe("What was compared: one entry for each job."),
});
export const inventorySchema = z
    .object({
    tools: valuesByName,
    packages: valuesByName.optional().describe("The system's packages, where their database could be read."),
    machine: valuesByName,
    env: valuesByName,
    absent: z.object({ tools: strings, env: strings }).describe("Looked for, and not there."),
})
    .describe("What the machine had. A tool that did not answer is neither listed nor absent.");
export const usageSchema = z.object({
    kind: z.enum(["memory", "disk"]),
    path: z.string().optional().describe("A folder on the disk."),
    totalBytes: z.number().describe("The most that the job could use."),
    samples: z.array(z.object({ seconds: z.number(), usedBytes: z.number() })).describe("From the main step on."),
});
