import { parseVersionNumbers } from "../../../parsing/version-numbers.js";
import { listFoldersToRoot } from "../../pins/find.js";
import { readOptionalFile } from "../../pins/folder.js";
/** Gradle looks for a JDK in each subfolder of these. */
const SYSTEM_FOLDERS = [
    "/usr/lib/jvm",
    "/usr/lib64/jvm",
    "/usr/java",
    "/usr/local/java",
    "/opt/java",
    "/Library/Java/JavaVirtualMachines",
];
const FOLDERS_IN_HOME = [".jdks", "Library/Java/JavaVirtualMachines"];
const MAX_JDKS = 100;
/** The home of a JDK that has one of these major versions, in the places where Gradle looks. Runs nothing. */
export async function findInstalledJdk(folder, majors) {
    for (const home of listPossibleHomes(folder.host).slice(0, MAX_JDKS)) {
        // On macOS the home is inside a bundle.
        const release = (await readOptionalFile(folder, `${home}/release`)) ||
            (await readOptionalFile(folder, `${home}/Contents/Home/release`));
        const version = /^JAVA_VERSION="([^"\n]{1,40})"/m.exec(release)?.[1] ?? "";
        if (majors.includes(parseVersionNumbers(version, true)[0] ?? 0))
            return home;
    }
    return undefined;
}
/** Whether Gradle has sources of JDKs that are not read here: Windows' registry, Maven's toolchains or its own settings. */
export async function mayHaveUnseenJdks(folder) {
    const { host, path, root } = folder;
    if (host.platform === "windows" || host.stat(`${host.env.HOME}/.m2/toolchains.xml`))
        return true;
    const settingsFolders = listFoldersToRoot(host, path, root).concat(getGradleHome(host));
    const settings = await Promise.all(settingsFolders.map((each) => readOptionalFile(folder, `${each}/gradle.properties`)));
    return settings
        .concat(host.env.GRADLE_OPTS ?? "")
        .some((text) => /org\.gradle\.java\.(home|installations\.(paths|fromEnv))/.test(text));
}
function listPossibleHomes(host) {
    const { HOME, SDKMAN_CANDIDATES_DIR, ASDF_DATA_DIR, JABBA_HOME } = host.env;
    const parents = [
        `${getGradleHome(host)}/jdks`,
        SDKMAN_CANDIDATES_DIR ? `${SDKMAN_CANDIDATES_DIR}/java` : `${HOME}/.sdkman/candidates/java`,
        `${ASDF_DATA_DIR ?? `${HOME}/.asdf`}/installs/java`,
        `${JABBA_HOME ?? `${HOME}/.jabba`}/jdk`,
        ...FOLDERS_IN_HOME.map((path) => `${HOME}/${path}`),
        ...SYSTEM_FOLDERS,
    ];
    return parents.flatMap((parent) => {
        try {
            return host.list(parent).map((name) => `${parent}/${name}`);
        }
        catch {
            return [];
        }
    });
}
function getGradleHome({ env }) {
    return env.GRADLE_USER_HOME ?? `${env.HOME}/.gradle`;
}
