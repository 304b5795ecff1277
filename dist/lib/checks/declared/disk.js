import { getErrorCode, getErrorMessage } from "../../errors.js";
import { getPathRules } from "../../host/paths.js";
import { createRemedy } from "../../report/remedies.js";
import { formatCommand } from "../../wording/phrases.js";
import { formatSize, parseSize, SIZE_HINT } from "../../wording/units.js";
import { createParsedField, textField } from "./fields.js";
import { defineKind } from "./kind.js";
export const diskKind = defineKind("disk", {
    disk: createParsedField(parseSize, SIZE_HINT).describe("The space that must be free, such as 10GB or 2GiB."),
    path: textField.optional().describe("A path on the volume to measure. The default is the project's folder."),
}, ({ disk: neededBytes, path: written }, { base }) => ({
    title: written ? `Free space at ${written}` : "Free disk space",
    wanted: `${formatSize(neededBytes)} free`,
    probe(host) {
        const path = getPathRules(host).resolve(base, written ?? ".");
        const reproduce = host.platform === "windows" ? [] : [formatCommand(["df", "-H", path])];
        try {
            const { freeBytes, totalBytes } = host.disk(path);
            const evidence = { path, freeBytes, totalBytes, neededBytes };
            const free = `${formatSize(freeBytes)} is free at ${path}`;
            if (freeBytes >= neededBytes)
                return { status: "ok", detail: free, evidence, reproduce };
            const lacking = formatSize(neededBytes - freeBytes);
            return {
                status: "error",
                detail: `${free}, which is ${lacking} short of ${formatSize(neededBytes)}`,
                evidence,
                remedy: createRemedy("local-write", `Free ${lacking} before this step, or use a machine with a larger disk`),
                reproduce,
            };
        }
        catch (error) {
            const cause = getErrorCode(error) === "ENOENT" ? "it does not exist" : getErrorMessage(error);
            return {
                status: "error",
                detail: `the space at ${path} cannot be measured: ${cause}`,
                remedy: createRemedy("local-write", "Create or mount that folder before this step, or correct the path"),
                reproduce,
            };
        }
    },
}));
