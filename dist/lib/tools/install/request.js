/** The file's name without its folder. mise's files have many names, and all count as `mise.toml`. */
export function getFileName({ path }) {
    const isMiseFile = /(?:^|\/)\.?mise(?:\.\w+)?\.toml$|mise\/(?:config|conf\.d\/[^/]+)\.toml$/.test(path);
    return isMiseFile ? "mise.toml" : path.slice(path.lastIndexOf("/") + 1);
}
/** The folder that the file speaks for. Undefined for the repository's root. */
export function getProjectFolder({ path }) {
    const folders = path.split("/").slice(0, -1);
    const settingsIndex = folders.findIndex((name) => /^(?:\.config|\.?mise)$/.test(name));
    return folders.slice(0, settingsIndex < 0 ? undefined : settingsIndex).join("/") || undefined;
}
export function hasProgram(machine, program) {
    return machine.which(program).length > 0;
}
