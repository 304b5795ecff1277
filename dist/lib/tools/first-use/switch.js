import { getPathRules } from "../../host/paths.js";
import { isOlderVersion } from "../../parsing/version-numbers.js";
import { findPackageManagerVersion, getToolHome, readIfPresent, readNearest } from "./project-files.js";
/** The other version of itself that Go or pnpm will fetch and run in the job's own steps. */
export async function findVersionSwitch(host, tool) {
    if (tool.name !== "go" && tool.name !== "pnpm")
        return undefined;
    const version = await (tool.name === "go" ? findGoToolchain(host, tool) : findPnpmVersion(host, tool));
    return version
        ? { launcher: `${tool.name} ${tool.version}`, subject: `${tool.name} ${version}`, version }
        : undefined;
}
/** Since 1.21, Go runs the newest of itself and what go.work or else go.mod names. */
async function findGoToolchain(host, tool) {
    if (!isOlderVersion("1.20.99", tool.version))
        return undefined;
    const setting = await readGoToolchainSetting(host, tool.realPath);
    const [, named, isAutomatic] = /^(?:go(\d[\w.]{0,20})|local|(?=auto))(\+?auto)?$/.exec(setting) ?? [];
    if (!isAutomatic)
        return named;
    const text = (await readNearest(host, tool.folder, "go.work")) || (await readNearest(host, tool.folder, "go.mod"));
    if (/^toolchain[ \t]+default\b/m.test(text))
        return named;
    let newest = named ?? tool.version;
    for (const [, version = ""] of text.matchAll(/^(?:go[ \t]+|toolchain[ \t]+go)(\d[\w.]{0,20})/gm)) {
        if (isOlderVersion(newest, version))
            newest = version;
    }
    return newest === tool.version ? undefined : newest;
}
/** The variable wins over `go env -w`, which wins over the installation's own go.env. */
async function readGoToolchainSetting(host, realPath) {
    if (host.env.GOTOOLCHAIN)
        return host.env.GOTOOLCHAIN;
    const userFolder = {
        linux: getToolHome(host, "XDG_CONFIG_HOME", ".config"),
        macos: getPathRules(host).join(host.env.HOME ?? "", "Library/Application Support"),
        windows: host.env.APPDATA ?? "",
    }[host.platform];
    const userSettings = await readIfPresent(host, userFolder, "go", "env");
    const ownSettings = await readIfPresent(host, realPath, "..", "..", "go.env");
    return /^GOTOOLCHAIN=(\S+)/m.exec(`${userSettings}\n${ownSettings}`)?.[1] ?? "auto";
}
/** Since version 10, pnpm runs the version in `packageManager` unless it is told not to. */
async function findPnpmVersion(host, tool) {
    if (isOlderVersion(tool.version, "10") || host.env.npm_config_manage_package_manager_versions === "false")
        return undefined;
    const settings = await Promise.all([".npmrc", "pnpm-workspace.yaml"].map((name) => readNearest(host, tool.folder, name)));
    if (/^manage-?package-?manager-?versions ?[=:] ?false/im.test(settings.join("\n")))
        return undefined;
    const version = await findPackageManagerVersion(host, tool.folder, "pnpm");
    return version === tool.version ? undefined : version;
}
