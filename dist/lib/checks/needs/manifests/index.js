import { readCargoToml } from "./cargo.js";
import { readCMakeLists } from "./cmake.js";
import { readComposerJson } from "./composer.js";
import { readFvmConfig } from "./fvm.js";
import { DAEMON_JVM_FILE, readDaemonJvm, readGradleBuild } from "./gradle.js";
import { readMixExs } from "./mix.js";
import { readManagersOfPyproject, readUvToml } from "./python-managers.js";
import { readGemfile, readGemspec } from "./ruby.js";
import { readTerraformJson, readTerraformSource } from "./terraform.js";
// These two bring the parsers for XML and YAML, which are loaded only for a file that is there.
const readPom = async (text, folder) => (await import("./maven.js")).readPom(text, folder);
const readPubspec = async (text) => (await import("./pub.js")).readPubspec(text);
/** The manifests that state a version of the tool that builds them. A path that begins with `*` is an ending. */
export const MANIFESTS = [
    { path: "Cargo.toml", tools: ["rustc"], read: readCargoToml },
    { path: "CMakeLists.txt", tools: ["cmake"], read: readCMakeLists },
    { path: "pom.xml", tools: ["java", "mvn"], read: readPom },
    { path: "build.gradle", tools: ["java"], read: readGradleBuild },
    { path: "build.gradle.kts", tools: ["java"], read: readGradleBuild },
    { path: DAEMON_JVM_FILE, tools: ["java"], read: readDaemonJvm },
    { path: "Gemfile", tools: ["ruby"], read: readGemfile },
    { path: "gems.rb", tools: ["ruby"], read: readGemfile },
    { path: "*.gemspec", tools: ["ruby"], read: readGemspec },
    { path: "composer.json", tools: ["php"], read: readComposerJson },
    { path: "mix.exs", tools: ["elixir"], read: readMixExs },
    { path: ".fvmrc", tools: ["flutter"], read: readFvmConfig },
    { path: ".fvm/fvm_config.json", tools: ["flutter"], read: readFvmConfig },
    { path: "pubspec.yaml", tools: ["dart", "flutter"], read: readPubspec },
    { path: "*.tf", tools: ["terraform"], read: readTerraformSource },
    { path: "*.tf.json", tools: ["terraform"], read: readTerraformJson },
    { path: "uv.toml", tools: ["uv"], read: readUvToml },
    { path: "pyproject.toml", tools: ["uv", "poetry"], read: readManagersOfPyproject },
];
const MAX_FILES_PER_ENDING = 20;
/** Where a folder has too many files with one ending, these are the ones that people keep versions in. */
const LIKELY_NAME = /version|terraform|provider|main|backend/;
/** The manifests to look for among `names`, with one for each name that has a listed ending. */
export function listManifests(names) {
    const allNames = [...names];
    return MANIFESTS.flatMap((manifest) => {
        if (!manifest.path.startsWith("*"))
            return [manifest];
        const ending = manifest.path.slice(1);
        const matches = allNames.filter((name) => name.endsWith(ending) && !name.startsWith("."));
        matches.sort((a, b) => Number(LIKELY_NAME.test(b)) - Number(LIKELY_NAME.test(a)));
        return matches.slice(0, MAX_FILES_PER_ENDING).map((path) => ({ ...manifest, path }));
    });
}
