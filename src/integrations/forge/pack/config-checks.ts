import { getErrorMessage } from "../../../errors.js";
import type { JsonObject } from "../../../parsing/json.js";
import { createRemedy } from "../../../report/remedies.js";
import { formatCount, formatList } from "../../../wording/phrases.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { hasReached, type Stage } from "../registry.js";
import { keyFindings, listed, remedyOfRows } from "../rules.js";
import type { Judge } from "./facts.js";
import { filled, type JsonFile, objectOf } from "./json-file.js";
import { violationsOf } from "./violations.js";

const NEEDED_FROM: [string, Stage][] = [
  ["stack", "forge-3-specs"],
  ["typeCheckCommand", "forge-4-backlog"],
  ["testCommand", "forge-4-backlog"],
];

export const configCompleteness: Judge = async ({ config, configPath, scan, locate }) => {
  const { exists, value } = await config();
  const blank = (keys: string[]) => keys.filter((key) => !filled(value[key]));
  const rows = (await scan()).features.flatMap((feature) => {
    const { name, epic, nextStage } = feature;
    const required = NEEDED_FROM.filter(([, stage]) => hasReached(feature, stage)).map(([key]) => key);
    const missing = blank(required);
    const fix = missing.length > 0 ? createRemedy("local-write", `Set ${missing.join(", ")} in ${configPath}`) : null;
    return required.length > 0 ? { name, epic, nextStage, required, missing, remedy: fix } : [];
  });
  const missing = NEEDED_FROM.map(([key]) => key).filter((key) => rows.some((row) => row.missing.includes(key)));
  const evidence = { configExists: exists, features: rows, missing, optionalMissing: blank(["smokeCommand"]) };
  if (rows.length === 0) return { status: "na", detail: "no active feature has reached forge-3-specs", evidence };
  if (missing.length === 0) {
    return {
      status: "ok",
      detail: `${configPath} has the keys needed by ${formatCount(rows.length, "feature")}`,
      evidence,
    };
  }
  const affected = rows.filter((row) => row.remedy).length;
  return {
    status: "warn",
    detail: `${configPath} lacks ${missing.join(", ")}, needed by ${formatCount(affected, "feature")}`,
    evidence,
    remedy: remedyOfRows(rows),
    location: exists ? locate(configPath) : undefined,
  };
};

export const configSchema: Judge = async (facts) => {
  const { configPath } = facts;
  const { exists, value, error, duplicateKeys, invalidAutoVerifyKeys } = await facts.config();
  if (!exists) return { status: "na", detail: `there is no ${configPath}`, evidence: { configPath } };
  const schema = await facts.schema();
  const { schemaError, violations, unknownKeys } = validate(value, schema);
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
  const fault = { status: "warn", evidence, location: facts.locate(configPath) } as const;
  if (error) {
    const fix = createRemedy("local-write", `Make ${configPath} a JSON object in plain UTF-8`);
    return { ...fault, detail: `${configPath} cannot be used: ${error}`, remedy: fix };
  }
  if (schemaError) {
    const fix = createRemedy("global-install", "Install feature-forge again, to restore its config schema");
    return { status: "warn", detail: `no schema to hold ${configPath} to: ${schemaError}`, evidence, remedy: fix };
  }
  const problems = [...keyFindings(duplicateKeys, invalidAutoVerifyKeys), ...violations];
  if (problems.length > 0) {
    const { detail, findings } = listed(problems);
    const fix = createRemedy("local-write", `Correct ${configPath}: ${problems[0]}`);
    return { ...fault, detail: `${configPath}: ${detail}`, findings, remedy: fix };
  }
  const ignored = unknownKeys.length > 0 ? `; feature-forge ignores ${shortenToLine(formatList(unknownKeys, 5))}` : "";
  return { status: "ok", detail: `${configPath} is valid${ignored}`, evidence };
};

function validate(config: JsonObject, schema: JsonFile) {
  const undecided = (schemaError: string) => ({ schemaError, violations: [], unknownKeys: [] });
  if (schema.error) return undecided(schema.error);
  const known = objectOf(schema.value.properties);
  const unknownKeys = Object.keys(config).filter((key) => !Object.hasOwn(known, key));
  try {
    return { schemaError: null, violations: violationsOf(config, schema.value), unknownKeys: unknownKeys.sort() };
  } catch (error) {
    return undecided(`it is malformed: ${getErrorMessage(error)}`);
  }
}
