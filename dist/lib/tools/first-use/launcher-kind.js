/** The launcher that `copy` is, if its files must be looked at before it is run. */
export function findUnstoppableLauncher({ path, realPath }) {
    // On Windows, Volta's shims are copies in its own folder.
    if (/[\\/]volta-shim$|\\Volta\\\w+\.(?:exe|cmd)$/.test(realPath))
        return "volta";
    if (/[\\/]gradlew(?:\.bat)?$/.test(path))
        return "gradlew";
    return /[\\/]mvnw(?:\.cmd)?$/.test(path) ? "mvnw" : undefined;
}
