import { makeId } from "../../report/ids.js";
import { listKnownTools } from "../../tools/known/index.js";
import { DOCKER_DAEMON_ID, planDockerCheck } from "./docker.js";
import { listJobTools } from "./job-tools.js";
import { PHP_EXTENSIONS_ID, planPhpExtensionsCheck } from "./php-extensions.js";
import { planProgramChecks } from "./programs.js";
import { surveyRepository } from "./survey.js";
import { JOB_STEPS_ID, MORE_FOLDERS_ID, planUncheckedParts } from "./unchecked.js";
import { planVersionChecks } from "./versions.js";
/** Does this machine have what the repository and the job need, though nobody declared it? */
export const needsPack = {
    async plan(context) {
        const survey = await surveyRepository(context);
        const { place } = survey;
        const versions = await planVersionChecks(context, survey);
        const programChecks = place.kind === "job" ? planProgramChecks(context, place.job, versions) : [];
        const checks = [
            programChecks,
            versions.checks,
            await planPhpExtensionsCheck(context, survey),
            planDockerCheck(context, place),
            planUncheckedParts(context, survey),
        ].flat();
        const informational = !context.arePacksNamed;
        return {
            checks: checks.map((check) => ({ severity: "advisory", decidedBy: "needs", informational, ...check })),
            usedTools: listJobTools(await context.readJobSteps()).map((name) => ({ name, origin: "need" })),
            get otherIds() {
                const toolIds = listKnownTools().map(({ name }) => makeId("need", name));
                const folderIds = survey.needs.map(({ id }) => id);
                return toolIds.concat(folderIds, DOCKER_DAEMON_ID, PHP_EXTENSIONS_ID, JOB_STEPS_ID, MORE_FOLDERS_ID);
            },
        };
    },
};
