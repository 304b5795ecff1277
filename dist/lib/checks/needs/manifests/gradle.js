import { blankComments } from "../../../parsing/source-code.js";
import { getLineAt } from "../../../parsing/text-error.js";
import { parseTomlDocument } from "../../../parsing/toml.js";
import { parseVersionNumbers } from "../../../parsing/version-numbers.js";
import { listContentLines } from "../../pins/files/lines.js";
import { listFoldersToRoot } from "../../pins/find.js";
import { hasFile, readOptionalFile } from "../../pins/folder.js";
import { ANY_VERSION, createVersionFault, NOT_COMPARABLE } from "../../pins/pin.js";
import { findInstalledJdk, mayHaveUnseenJdks } from "./gradle-jdks.js";
export const DAEMON_JVM_FILE = "gradle/gradle-daemon-jvm.properties";
const GROOVY_OR_KOTLIN = {
    opener: /\/\/|\/\*|"""|'''|["']/g,
    describe(opener) {
        if (opener === "//")
            return { closer: "\n" };
        if (opener === "/*")
            return { closer: "*/" };
        return { closer: opener, isKept: opener.length === 1 };
    },
};
/** The start of a project's own toolchain. A `languageVersion` elsewhere is for one task, which may never run. */
const TOOLCHAIN = /\b(?:toolchain|jvmToolchain)\b(?=([^}]{0,200}))/g;
/** The version in it: a number, or the name of one in the version catalog. */
const TOOLCHAIN_VERSION = /(?:^\s*\(|JavaLanguageVersion\.of\(|languageVersion(?:\.set\(|\s*=))\s*(?:["']?(\d+)["']?\s*\)|libs\.versions\.([\w.]+?)\.(?:get|map)\b)/;
/** The toolchain of a build.gradle or build.gradle.kts. Where it names several, a condition may choose any of them. */
export async function readGradleBuild(text, folder) {
    const majors = new Set();
    let firstOffset;
    for (const match of [...blankComments(text, GROOVY_OR_KOTLIN).matchAll(TOOLCHAIN)].slice(0, 20)) {
        const [, literal, catalogName] = TOOLCHAIN_VERSION.exec(match[1] ?? "") ?? [];
        const version = catalogName ? await readCatalogVersion(folder, catalogName) : literal;
        if (!version)
            continue;
        majors.add(Number(version));
        firstOffset ??= match.index;
    }
    if (firstOffset === undefined)
        return [];
    const line = getLineAt(text, firstOffset);
    const pin = await createJdkPin(folder, [...majors], line, await canFetchToolchain(folder));
    // The Java on PATH may be there for a Maven build of the same project, or for Gradle's own daemon.
    const javaHasOtherUse = hasFile(folder, "pom.xml") || hasFile(folder, DAEMON_JVM_FILE);
    return [javaHasOtherUse ? { ...pin, choices: pin.choices.concat(NOT_COMPARABLE) } : pin];
}
/** The JDK that Gradle itself runs on, and perhaps where to fetch it. */
export async function readDaemonJvm(text, folder) {
    const lines = listContentLines(text);
    const setting = lines.find((line) => /^toolchainVersion\s*[=:]/.test(line.text));
    if (!setting)
        return [];
    const version = setting.text.replace(/^\w+\s*[=:]\s*/, "");
    if (!/^\d+$/.test(version))
        return [createVersionFault("java", version, setting.line)];
    const canFetch = lines.some((line) => line.text.startsWith("toolchainUrl."));
    return [await createJdkPin(folder, [Number(version)], setting.line, canFetch)];
}
/** Gradle needs some Java to start on, and that very version only if it can neither find nor fetch another JDK. */
async function createJdkPin(folder, majors, line, canFetch) {
    const wanted = majors.join(" or ");
    const exact = { accepts: (version) => majors.includes(parseVersionNumbers(version, true)[0] ?? 0) };
    const pin = { name: "java", text: wanted, install: String(majors[0]), choices: [exact], line, isRange: true };
    const otherJdk = await findInstalledJdk(folder, majors);
    if (otherJdk)
        return { ...pin, text: `any version, since Gradle finds ${wanted} in ${otherJdk}`, choices: [ANY_VERSION] };
    if (!canFetch && !(await mayHaveUnseenJdks(folder)))
        return pin;
    return { ...pin, text: `${wanted}, which Gradle may find or fetch`, choices: [exact, NOT_COMPARABLE] };
}
/** Gradle 7 fetches a JDK by itself. Later versions need a resolver, which a plugin of the settings provides. */
async function canFetchToolchain(folder) {
    const wrapper = await readNearestFile(folder, "gradle/wrapper/gradle-wrapper.properties");
    if (/gradle-[67]\.\d/.test(wrapper))
        return true;
    const settings = (await readNearestFile(folder, "settings.gradle.kts")) || (await readNearestFile(folder, "settings.gradle"));
    return /foojay|toolchain/i.test(blankComments(settings, GROOVY_OR_KOTLIN));
}
/** In a script, a dot stands for any separator of the name in the catalog. */
async function readCatalogVersion(folder, accessor) {
    const catalog = await parseTomlDocument(await readNearestFile(folder, "gradle/libs.versions.toml")).catch(() => undefined);
    const values = [".", "-", "_"].map((separator) => catalog?.get("versions", accessor.replaceAll(".", separator)).value);
    return values.find((value) => typeof value === "string" && /^\d+$/.test(value));
}
/** The text of the file at `path` from this folder, or else from the nearest one above that has it. */
async function readNearestFile(folder, path) {
    for (const candidate of listFoldersToRoot(folder.host, folder.path, folder.root)) {
        const text = await readOptionalFile(folder, `${candidate}/${path}`);
        if (text)
            return text;
    }
    return "";
}
