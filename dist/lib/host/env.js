/** The step's inputs hold its token, and the `ACTIONS_` variables can write artifacts and caches or mint an identity. */
const STEP_ONLY_VARIABLES = /^(INPUT_.*|ACTIONS_(.*_TOKEN|RUNTIME_URL|RESULTS_URL|CACHE_URL|ID_TOKEN_REQUEST_URL))$/i;
/** The environment of a child: the host's, less what belongs to the step alone, with `changes` on top. */
export function buildChildEnv(platform, base, ...changes) {
    // Without a prototype it is a plain table, which V8 fills several times faster.
    const env = Object.create(null);
    // Windows ignores case, so a copy must not end up with both `Path` and `PATH`.
    const spellings = platform === "windows" ? new Map() : undefined;
    for (const layer of [base, ...changes]) {
        for (const name in layer) {
            const value = layer[name];
            if (spellings)
                delete env[spellings.get(name.toUpperCase()) ?? name];
            spellings?.set(name.toUpperCase(), name);
            if (value === undefined)
                delete env[name];
            else if (!STEP_ONLY_VARIABLES.test(name))
                env[name] = value;
        }
    }
    return env;
}
/** A variable as Windows finds it, in any letter case. */
export function getWindowsVariable(env, name) {
    return Object.entries(env).find(([key]) => key.toUpperCase() === name)?.[1];
}
export function isOnGitHub(env) {
    return env.GITHUB_ACTIONS === "true";
}
