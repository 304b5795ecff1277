import { parseVersionNumbers } from "../../../parsing/version-numbers.js";
import { selectElements } from "../../../parsing/xml.js";
import { getChildText, listProperties, parsePom, selectPlugins } from "./pom.js";
import { createRangeEntry } from "./ranges.js";
const COMPILER_PLUGIN = "maven-compiler-plugin";
/** The compiler's settings that name a version of Java. The first that is set decides. */
const COMPILER_SETTINGS = ["release", "target", "source"];
/** An interval such as `[17,22)`, or one exact version such as `[17]`. */
const INTERVAL = /([[(])([^,[\]()]*)(?:,([^,[\]()]*))?([\])])/g;
/** The versions of Java and Maven that a pom.xml asks for. Profiles do not count, since they may be off. */
export async function readPom(text, folder) {
    const pom = await parsePom(text, folder);
    const entries = [...readEnforcerRules(pom, "requireJavaVersion", "java"), ...readJavaRelease(pom)];
    // The wrapper fetches its own Maven.
    const hasWrapper = folder.names.has("mvnw") || folder.host.stat(`${folder.root}/mvnw`) !== undefined;
    return hasWrapper ? entries : entries.concat(readEnforcerRules(pom, "requireMavenVersion", "mvn"));
}
/** A JDK compiles for its own release or an older one. */
function readJavaRelease(pom) {
    if (pom.lineage.some(mayUseAnotherCompiler))
        return [];
    const setting = findReleaseSetting(pom);
    const release = setting && pom.resolve(setting);
    if (!setting || !release || !/^\d+(\.\d+)?$/.test(release))
        return [];
    const range = `>=${parseVersionNumbers(release, true)[0]}`;
    return [createRangeEntry("java", range, range, setting.line)];
}
/** With a toolchain, the JDK that compiles is not the one that runs Maven. */
function mayUseAnotherCompiler(project) {
    const usesToolchain = ["maven-toolchains-plugin", "toolchains-maven-plugin"].some((name) => selectPlugins(project, name, "build").length > 0);
    return usesToolchain || selectCompilerSettings(project, "jdkToolchain").length > 0;
}
function findReleaseSetting({ project, lineage }) {
    const properties = listProperties(project);
    const profiles = lineage.flatMap((pom) => selectElements(pom, "profiles", "profile"));
    const profileProperties = new Set(profiles.flatMap(listProperties).map(({ name }) => name));
    const findProperty = (wanted) => properties.find(({ name }) => name === wanted && !profileProperties.has(name));
    for (const name of COMPILER_SETTINGS) {
        const setting = selectCompilerSettings(project, name)[0] ?? findProperty(`maven.compiler.${name}`);
        if (setting)
            return setting;
    }
    // Spring Boot's parent passes this one on to the compiler.
    return findProperty("java.version");
}
function selectCompilerSettings(project, name) {
    const plugins = selectPlugins(project, COMPILER_PLUGIN, "build");
    const managedPlugins = selectPlugins(project, COMPILER_PLUGIN, "build", "pluginManagement");
    return plugins.concat(managedPlugins).flatMap((plugin) => selectElements(plugin, "configuration", name));
}
/** The rules of that name which fail the build. */
function readEnforcerRules(pom, ruleName, tool) {
    const isSkipped = listProperties(pom.project).some(({ name, text }) => name === "enforcer.skip" && text === "true");
    if (isSkipped)
        return [];
    const configurations = selectPlugins(pom.project, "maven-enforcer-plugin", "build").flatMap((plugin) => [
        ...selectElements(plugin, "configuration"),
        ...selectElements(plugin, "executions", "execution", "configuration"),
    ]);
    return configurations
        .filter((settings) => getChildText(settings, "skip") !== "true" && getChildText(settings, "fail") !== "false")
        .flatMap((settings) => selectElements(settings, "rules", ruleName))
        .filter((rule) => getChildText(rule, "level") !== "WARN")
        .flatMap((rule) => selectElements(rule, "version"))
        .flatMap((element) => {
        const text = pom.resolve(element);
        if (!text)
            return [];
        const range = translateMavenRange(text);
        return [createRangeEntry(tool, /^\d/.test(text) ? range : text, range, element.line)];
    });
}
/** To the enforcer a bare version is a floor. Of several intervals, any will do. */
function translateMavenRange(text) {
    // It writes Java's update number after a hyphen: `1.8.0-40`.
    const compact = text.replace(/\s/g, "").replace(/-(?=\d)/g, ".");
    if (/^\d/.test(compact))
        return `>=${compact}`;
    const alternatives = [...compact.matchAll(INTERVAL)].map(([, opener, lower, upper, closer]) => {
        if (upper === undefined)
            return `==${lower}`;
        const bounds = [];
        if (lower)
            bounds.push(opener === "[" ? `>=${lower}` : `>${lower}`);
        if (upper)
            bounds.push(closer === "]" ? `<=${upper}` : `<${upper}`);
        return bounds.join(", ") || ">=0";
    });
    return alternatives.join(" || ");
}
