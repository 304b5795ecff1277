import { createRemedy } from "../report/remedies.js";
import { shortenToLine } from "../wording/shorten.js";
import { getComplaint } from "./failure.js";
import { suggestInstall } from "./install/suggest.js";
import { suggestShimRepair } from "./repair-shim.js";
const WINDOWS_COMMAND_NOT_FOUND = 9009;
const WINDOWS_DLL_NOT_FOUND = 0xc0000135;
/** What to do about a tool that is on PATH but whose version command failed. */
export function suggestRepair(machine, name, run, path) {
    const failure = { name, path, output: getComplaint(run), exitCode: run.exitCode };
    const remedy = suggestShimRepair(name, path, failure.output) ?? suggestSdkRepair(machine, failure) ?? suggestDependency(failure);
    if (remedy)
        return remedy;
    const install = suggestInstall(machine, name);
    const stubNote = describeStub(failure);
    if (stubNote)
        return { ...install, description: `${stubNote}. ${install.description}` };
    // A package manager does nothing for a package that it believes is installed, so its command is not offered.
    const isSetupStep = install.safety === "network" && !install.command;
    if (isSetupStep)
        return { ...install, description: `This copy of ${name} is damaged. ${install.description}` };
    return createRemedy("global-install", `Reinstall ${name}`);
}
/** The program only stands in for one that was never installed. */
function describeStub({ path, output, exitCode }) {
    const storeAnswered = exitCode === WINDOWS_COMMAND_NOT_FOUND || exitCode === null || /Microsoft Store/.test(output);
    if (storeAnswered && /[\\/]WindowsApps[\\/]/i.test(path))
        return "This is the Microsoft Store's stub";
    if (/Unable to locate a Java Runtime|No Java runtime present/.test(output))
        return "macOS has only a stub for Java";
    if (/No \.NET SDKs were found/.test(output))
        return ".NET has a runtime here, but no SDK";
    if (/Bun's provided 'node' cli wrapper/.test(output))
        return "This node is Bun";
    return undefined;
}
/** The program is the front of an SDK, Apple's or .NET's, that is absent or not ready. */
function suggestSdkRepair(machine, { output }) {
    if (/xcode-select: error: tool '[\w-]{1,40}' requires Xcode/.test(output))
        return createRemedy("global-install", "Install Xcode, and choose it with xcode-select --switch");
    if (/xcrun: error: invalid active developer path|xcode-select: (?:error|note): /i.test(output))
        return createRemedy("network", "Install Xcode's command line tools", "xcode-select --install");
    if (/not agreed to the Xcode.{0,40} license/.test(output))
        return createRemedy("global-install", "Read and accept the Xcode licence", "sudo xcodebuild -license");
    if (/compatible (?:installed )?\.NET (?:Core )?SDK.{0,200}(?:not found|global\.json)|^Requested SDK version/m.test(output)) {
        const version = /^Requested SDK version: (\d[\w.-]{0,40})/m.exec(output)?.[1];
        return suggestInstall(machine, "dotnet", version, { path: "global.json" });
    }
    return undefined;
}
/** The program is there, and something that it needs is not. */
function suggestDependency({ name, output, exitCode }) {
    if (/JAVA_HOME.{0,80}(?:not defined correctly|invalid directory|not set|not found)/.test(output))
        return createRemedy("local-write", "Set JAVA_HOME to the folder of an installed JDK");
    if (/Could not create the Java Virtual Machine/.test(output))
        return createRemedy("local-write", "Correct the JVM's options, such as those in JAVA_TOOL_OPTIONS");
    if (/UnsupportedClassVersionError/.test(output))
        return createRemedy("global-install", `Install a newer Java, which ${name} needs`);
    if (/is not allowed in NODE_OPTIONS/.test(output))
        return createRemedy("local-write", "Correct NODE_OPTIONS");
    const library = /(?:loading shared librar(?:y|ies:)|Library not loaded:) ([^\s:]{1,200})/.exec(output)?.[1];
    if (library)
        return createRemedy("global-install", `Install the library ${shortenToLine(library, 80)}, or reinstall ${name}`);
    if (exitCode === WINDOWS_DLL_NOT_FOUND)
        return createRemedy("global-install", `A DLL is missing: reinstall ${name}`);
    if (/version [`'](?:GLIBC|GLIBCXX|CXXABI)_[\d.]+' not found/.test(output))
        return createRemedy("global-install", `Use a newer system image, or a build of ${name} for an older C library`);
    if (/Exec format error|Bad CPU type|cannot execute binary file/.test(output))
        return createRemedy("global-install", `Install a build of ${name} for this processor`);
    const interpreter = /env: [‘']?([\w.-]{1,40})[’']?: No such file/.exec(output)?.[1];
    if (interpreter)
        return createRemedy("global-install", `Install ${interpreter}, which ${name} runs on`);
    return undefined;
}
