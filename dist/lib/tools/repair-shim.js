import { createRemedy } from "../report/remedies.js";
/** The fix for a version manager's shim that has nothing behind it, if `output` shows that it is one. */
export function suggestShimRepair(name, path, output) {
    const remedy = suggestManagerRepair(name, output) ?? suggestCorepackRepair(name, output) ?? suggestRustupRepair(name, output);
    if (remedy || !/[\\/]shims[\\/][^\\/]+$/.test(path))
        return remedy;
    return createRemedy("network", `${name} is a version manager's shim: install and select a version`);
}
function suggestManagerRepair(name, output) {
    const [, manager, isNotInstalled] = /^(pyenv|rbenv|nodenv|goenv|jenv): (version .{1,100} is not installed)?/m.exec(output) ?? [];
    if (manager && isNotInstalled) {
        const command = manager === "jenv" ? null : `${manager} install`;
        return createRemedy("network", `Install the version that ${manager} has selected, or select another`, command);
    }
    if (manager)
        return createRemedy("local-write", `Select a version that has ${name}, with ${manager} local VERSION`);
    if (/^No preset version installed|\basdf install\b/m.test(output))
        return createRemedy("network", "Install the versions that .tool-versions names", "asdf install");
    if (/^No version (?:is )?set for command/m.test(output))
        return createRemedy("local-write", `Add a version of ${name} to .tool-versions`);
    if (/^mise /m.test(output))
        return suggestMiseRepair(name, output);
    if (/^Volta error/m.test(output))
        return createRemedy("network", `Select a version of ${name} with volta install`);
    if (/TFENV_AUTO_INSTALL|\btfenv install\b/.test(output))
        return createRemedy("network", "Install the version that tfenv has selected", "tfenv install");
    return undefined;
}
function suggestMiseRepair(name, output) {
    if (/not trusted/.test(output))
        return createRemedy("local-write", "Review mise's config file and trust it", "mise trust");
    if (/No version is set/.test(output))
        return createRemedy("network", `Select a version of ${name} with mise use`);
    return createRemedy("network", "Install the versions that mise has selected", "mise install");
}
function suggestCorepackRepair(name, output) {
    if (/Network access disabled by the environment|Corepack is about to download/.test(output)) {
        // Running it once fetches the project's version, or the default where the project names none.
        const command = /^(?:npm|pnpm|yarn)$/.test(name) ? `corepack ${name} --version` : "corepack install";
        const description = `Let Corepack download ${name} in an earlier step`;
        return createRemedy("network", description, `COREPACK_ENABLE_NETWORK=1 ${command}`);
    }
    const projectManager = /This project is configured to use (npm|pnpm|yarn|bun)\b/.exec(output)?.[1];
    if (!projectManager)
        return undefined;
    return createRemedy("local-write", `Use ${projectManager}, or change packageManager in package.json`);
}
function suggestRustupRepair(name, output) {
    if (/rustup could not choose a version|no default toolchain|no override and no default/.test(output))
        return createRemedy("network", "Give rustup a default toolchain", "rustup default stable");
    const program = /'(?:cargo-)?(clippy|fmt|rustfmt|miri)(?:\.exe)?' is not installed for the toolchain/.exec(output)?.[1];
    if (program) {
        const component = program === "fmt" ? "rustfmt" : program;
        return createRemedy("network", `Add ${name} to the toolchain`, `rustup component add ${component}`);
    }
    const toolchain = /toolchain '(\w[\w.-]{0,80})' is not installed/.exec(output)?.[1];
    if (!toolchain)
        return undefined;
    return createRemedy("network", "Install the selected Rust toolchain", `rustup toolchain install ${toolchain}`);
}
