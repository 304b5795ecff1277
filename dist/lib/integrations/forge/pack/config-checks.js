import { getErrorMessage } from "../../../errors.js";
import { asObject } from "../../../parsing/json.js";
import { createRemedy } from "../../../report/remedies.js";
import { formatCount, formatList } from "../../../wording/phrases.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { hasReached } from "../contract.js";
import { combineRemedies, describeBadKeys, summarizeFindings } from "../rules.js";
import { asNonBlankText } from "./json-values.js";
import { findSchemaViolations } from "./schema-violations.js";
const FIRST_STAGE_NEEDING_KEY = [
    ["stack", "forge-3-specs"],
    ["typeCheckCommand", "forge-4-backlog"],
    ["testCommand", "forge-4-backlog"],
];
/** Whether the forge config has the keys that its features need at the stages that they have reached. */
export const checkConfigCompleteness = async ({ config, configPath, scan, locate }) => {
    const { exists, value } = await config();
    const findBlankKeys = (keys) => keys.filter((key) => !asNonBlankText(value[key]));
    const rows = (await scan()).features.flatMap((feature) => {
        const { name, epic, nextStage } = feature;
        const required = FIRST_STAGE_NEEDING_KEY.filter(([, stage]) => hasReached(feature, stage)).map(([key]) => key);
        const missing = findBlankKeys(required);
        const remedy = missing.length > 0 ? createRemedy("local-write", `Set ${missing.join(", ")} in ${configPath}`) : null;
        return required.length > 0 ? { name, epic, nextStage, required, missing, remedy } : [];
    });
    const missing = FIRST_STAGE_NEEDING_KEY.map(([key]) => key).filter((key) => rows.some((row) => row.missing.includes(key)));
    const evidence = { configExists: exists, features: rows, missing, optionalMissing: findBlankKeys(["smokeCommand"]) };
    if (rows.length === 0)
        return { status: "na", detail: "no active feature has reached forge-3-specs", evidence };
    if (missing.length === 0) {
        return {
            status: "ok",
            detail: `${configPath} has the keys needed by ${formatCount(rows.length, "feature")}`,
            evidence,
        };
    }
    const affectedCount = rows.filter((row) => row.remedy).length;
    return {
        status: "warn",
        detail: `${configPath} lacks ${missing.join(", ")}, needed by ${formatCount(affectedCount, "feature")}`,
        evidence,
        remedy: combineRemedies(rows),
        location: exists ? locate(configPath) : undefined,
    };
};
/** Whether the forge config is valid against the schema of the installed feature-forge. */
export const checkConfigSchema = async (facts) => {
    const { configPath } = facts;
    const { exists, value, error, duplicateKeys, invalidAutoVerifyKeys } = await facts.config();
    if (!exists)
        return { status: "na", detail: `there is no ${configPath}`, evidence: { configPath } };
    const schema = await facts.schema();
    const { schemaError, violations, unknownKeys } = validateConfig(value, schema);
    const evidence = {
        configPath,
        schemaPath: schema.path,
        schemaError,
        parseError: error ?? null,
        duplicateKeys: error ? [] : duplicateKeys,
        invalidAutoVerifyKeys,
        violations: error ? [] : violations,
        unknownKeys,
    };
    const warning = { status: "warn", evidence, location: facts.locate(configPath) };
    if (error) {
        const remedy = createRemedy("local-write", `Make ${configPath} a JSON object in plain UTF-8`);
        return { ...warning, detail: `${configPath} cannot be used: ${error}`, remedy };
    }
    if (schemaError) {
        const remedy = createRemedy("global-install", "Install feature-forge again, to restore its config schema");
        return { status: "warn", detail: `no schema to hold ${configPath} to: ${schemaError}`, evidence, remedy };
    }
    const problems = [...describeBadKeys(duplicateKeys, invalidAutoVerifyKeys), ...violations];
    if (problems.length > 0) {
        const { detail, findings } = summarizeFindings(problems);
        const remedy = createRemedy("local-write", `Correct ${configPath}: ${problems[0]}`);
        return { ...warning, detail: `${configPath}: ${detail}`, findings, remedy };
    }
    const ignored = unknownKeys.length > 0 ? `; feature-forge ignores ${shortenToLine(formatList(unknownKeys, 5))}` : "";
    return { status: "ok", detail: `${configPath} is valid${ignored}`, evidence };
};
function validateConfig(config, schema) {
    const withSchemaError = (schemaError) => ({ schemaError, violations: [], unknownKeys: [] });
    if (schema.error)
        return withSchemaError(schema.error);
    const known = asObject(schema.value.properties);
    const unknownKeys = Object.keys(config).filter((key) => !Object.hasOwn(known, key));
    try {
        return {
            schemaError: null,
            violations: findSchemaViolations(config, schema.value),
            unknownKeys: unknownKeys.sort(),
        };
    }
    catch (error) {
        return withSchemaError(`it is malformed: ${getErrorMessage(error)}`);
    }
}
