import type { Host } from "../host/types.js";
import { createRemedy } from "../report/remedies.js";
import type { Remedy } from "../report/schema.js";
import { keepStart, shortenToLine, stripControlCodes } from "../wording/shorten.js";

/** A version command that failed. */
export interface Failure {
  name: string;
  path: string;
  output: string;
  exitCode: number | null;
}

const STATUS_DLL_NOT_FOUND = 0xc0000135;

const EMPTY_SHIM = new RegExp(
  [
    /^(?:py|rb|nod|go|j)env: (?:version .{1,100} is not installed|\S{1,100}: command not found)/,
    /^No (?:preset version installed|version (?:is )?set) for command/,
    /^(?:mise ERROR|Volta error)/,
    /^error: (?:rustup could not choose|toolchain '\S{1,100}' is not installed)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "m",
);

/** Whether a version manager answered in the tool's place. Many exit with 1, as a tool does that only rejects a flag. */
export function isEmptyShim(output: string): boolean {
  return EMPTY_SHIM.test(stripControlCodes(keepStart(output, 8000)));
}

/** The fix for one of the usual causes, if the failure shows one. `install` is how to get the tool afresh. */
export function remedyForCause(host: Host, failure: Failure, install: Remedy): Remedy | undefined {
  const because = (cause: string) => ({ ...install, description: `${cause}. ${install.description}` });
  return managerRemedy(failure) ?? stubRemedy(host, failure, because) ?? dependencyRemedy(failure);
}

/** The program is a version manager's shim, with nothing behind it. */
function managerRemedy({ name, path, output }: Failure): Remedy | undefined {
  const [, manager, missing] =
    /^(pyenv|rbenv|nodenv|goenv|jenv): (version .{1,100} is not installed)?/m.exec(output) ?? [];
  if (manager && missing) {
    const command = manager === "jenv" ? null : `${manager} install`;
    return createRemedy("network", `Install the version that ${manager} has selected, or select another`, command);
  }
  if (manager) return createRemedy("local-write", `Select a version that has ${name}, with ${manager} local VERSION`);
  if (/^No preset version installed|\basdf install\b/m.test(output))
    return createRemedy("network", "Install the versions that .tool-versions names", "asdf install");
  if (/^No version (?:is )?set for command/m.test(output))
    return createRemedy("local-write", `Add a version of ${name} to .tool-versions`);
  if (/^mise /m.test(output)) {
    if (/not trusted/.test(output))
      return createRemedy("local-write", "Review mise's config file and trust it", "mise trust");
    if (/No version is set/.test(output)) return createRemedy("network", `Select a version of ${name} with mise use`);
    return createRemedy("network", "Install the versions that mise has selected", "mise install");
  }
  if (/^Volta error/m.test(output)) return createRemedy("network", `Select a version of ${name} with volta install`);
  if (/TFENV_AUTO_INSTALL|\btfenv install\b/.test(output))
    return createRemedy("network", "Install the version that tfenv has selected", "tfenv install");

  if (/Network access disabled by the environment|Corepack is about to download/.test(output))
    return createRemedy("network", `Let Corepack download ${name} in an earlier step`, corepackInstall(name));
  const [, other] = /This project is configured to use (npm|pnpm|yarn|bun)\b/.exec(output) ?? [];
  if (other) return createRemedy("local-write", `Use ${other}, or change packageManager in package.json`);

  if (/rustup could not choose a version|no default toolchain|no override and no default/.test(output))
    return createRemedy("network", "Give rustup a default toolchain", "rustup default stable");
  const [, component] =
    /'(?:cargo-)?(clippy|fmt|rustfmt)(?:\.exe)?' is not installed for the toolchain/.exec(output) ?? [];
  if (component)
    return createRemedy(
      "network",
      `Add ${name} to the toolchain`,
      `rustup component add ${component === "clippy" ? component : "rustfmt"}`,
    );
  const [, toolchain] = /toolchain '(\w[\w.-]{0,80})' is not installed/.exec(output) ?? [];
  if (toolchain)
    return createRemedy("network", "Install the selected Rust toolchain", `rustup toolchain install ${toolchain}`);

  if (/[\\/]shims[\\/][^\\/]+$/.test(path))
    return createRemedy("network", `${name} is a version manager's shim: install and select a version`);
  return undefined;
}

/** Running it once with the network fetches the project's version, or the default where the project names none. */
function corepackInstall(name: string): string {
  return /^(?:npm|pnpm|yarn)$/.test(name) ? `corepack ${name} --version` : "corepack install";
}

/** The program only stands in for one that was never installed. */
function stubRemedy(host: Host, { name, path, output, exitCode }: Failure, because: (cause: string) => Remedy) {
  if (/[\\/]WindowsApps[\\/]/i.test(path) && (exitCode === 9009 || exitCode === null || /Microsoft Store/.test(output)))
    return because("This is the Microsoft Store's stub");
  if (/Unable to locate a Java Runtime|No Java runtime present/.test(output))
    return because("macOS has only a stub for Java");
  if (/xcrun: error: invalid active developer path|xcode-select: note: no developer tools/i.test(output))
    return createRemedy("network", "Install Apple's command line tools", "xcode-select --install");
  if (/xcode-select: error: tool '\w+' requires Xcode/.test(output))
    return createRemedy("global-install", "Install Xcode, and choose it with xcode-select --switch");
  if (/not agreed to the Xcode.{0,40} license/.test(output))
    return createRemedy("global-install", "Read and accept the Xcode licence", "sudo xcodebuild -license");
  if (name.startsWith("docker ") && /is not a docker command|unknown command: docker/.test(output))
    return because("Docker lacks this plugin");
  if (/^git: '[\w-]+' is not a git command|^error: no such (?:sub)?command/m.test(output))
    return because("This subcommand is installed separately");
  if (
    /compatible (?:installed )?\.NET (?:Core )?SDK.{0,200}(?:not found|global\.json)|^Requested SDK version/m.test(
      output,
    )
  ) {
    const step = "Add actions/setup-dotnet with global-json-file before this step";
    const onGitHub = host.env.GITHUB_ACTIONS === "true";
    return createRemedy(
      "network",
      onGitHub ? step : "Install the .NET SDK that global.json asks for, or relax its rollForward",
    );
  }
  if (/No \.NET SDKs were found/.test(output)) return because(".NET has a runtime here, but no SDK");
  if (/Bun's provided 'node' cli wrapper/.test(output)) return because("This node is Bun");
  return undefined;
}

/** The program is there, and something that it needs is not. */
function dependencyRemedy({ name, output, exitCode }: Failure): Remedy | undefined {
  if (/JAVA_HOME.{0,80}(?:not defined correctly|invalid directory|not set|not found)/.test(output))
    return createRemedy("local-write", "Set JAVA_HOME to the folder of an installed JDK");
  if (/Could not create the Java Virtual Machine/.test(output))
    return createRemedy("local-write", "Correct the JVM's options, such as those in JAVA_TOOL_OPTIONS");
  if (/is not allowed in NODE_OPTIONS/.test(output)) return createRemedy("local-write", "Correct NODE_OPTIONS");

  const [, library] = /(?:loading shared librar(?:y|ies:)|Library not loaded:) ([^\s:]{1,200})/.exec(output) ?? [];
  if (library)
    return createRemedy("global-install", `Install the library ${shortenToLine(library, 80)}, or reinstall ${name}`);
  if (exitCode === STATUS_DLL_NOT_FOUND) return createRemedy("global-install", `A DLL is missing: reinstall ${name}`);
  if (/version [`'](?:GLIBC|GLIBCXX|CXXABI)_[\d.]+' not found/.test(output))
    return createRemedy("global-install", `Use a newer system image, or a build of ${name} for an older C library`);
  if (/Exec format error|Bad CPU type|cannot execute binary file/.test(output))
    return createRemedy("global-install", `Install a build of ${name} for this processor`);
  const [, interpreter] = /env: [‘']?([\w.-]{1,40})[’']?: No such file/.exec(output) ?? [];
  if (interpreter) return createRemedy("global-install", `Install ${interpreter}, which ${name} runs on`);
  return undefined;
}
