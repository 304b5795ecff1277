/** Which of these launchers the program is, if any. Such a program is run only if its files show nothing to download. */
export function findUnstoppableLauncher({ path, realPath }) {
    // On Windows, Volta's shims are copies in its own folder.
    if (/[\\/]volta-shim$|\\Volta\\\w+\.(?:exe|cmd)$/.test(realPath))
        return "volta";
    if (/[\\/]gradlew(?:\.bat)?$/.test(path))
        return "gradlew";
    return /[\\/]mvnw(?:\.cmd)?$/.test(path) ? "mvnw" : undefined;
}
