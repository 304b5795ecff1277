/** The step of a job that is running now. Inside a composite action, the runner names the step that uses that action. */
export function findOwnStep(steps, env) {
    const runningId = env.GITHUB_ACTION ?? "";
    const withId = steps.find((step) => step.id === runningId);
    if (withId)
        return withId;
    // The runner calls steps that have no id `__owner_repo`, `__owner_repo_2`, and so on.
    const counts = new Map();
    const unnamed = steps.filter((step) => step.id === undefined);
    for (const step of unnamed) {
        const name = getGeneratedName(step);
        const count = (counts.get(name) ?? 0) + 1;
        counts.set(name, count);
        if (normalizeId(runningId) === (count === 1 ? name : `${name}_${count}`))
            return step;
    }
    // Under act, a step without an id is called by its index.
    const byIndex = /^\d+$/.test(runningId) ? steps[Number(runningId)] : undefined;
    if (byIndex && unnamed.includes(byIndex))
        return byIndex;
    const uses = steps.filter((step) => usesRunningAction(step, env));
    return uses.length === 1 ? uses[0] : undefined;
}
export function usesRunningAction(step, env) {
    return step.uses !== undefined && getRepository(step.uses) === env.GITHUB_ACTION_REPOSITORY?.toLowerCase();
}
/** `owner/repo/path`, in lower case and without the version. */
export function getActionName(uses) {
    return (uses.split("@")[0] ?? "").trim().toLowerCase();
}
function getRepository(uses) {
    return getActionName(uses).split("/").slice(0, 2).join("/");
}
function getGeneratedName({ uses }) {
    if (uses === undefined)
        return "__run";
    return uses.startsWith("./") ? "__self" : normalizeId(`__${getRepository(uses)}`);
}
function normalizeId(id) {
    return id.toLowerCase().replace(/[^\w-]/g, "_");
}
