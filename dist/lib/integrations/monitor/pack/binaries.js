const VERSION_TIMEOUT_MS = 2000;
/** The one way that this pack asks for a version, so that the toolbox runs each binary once. */
export function createPresenceSpec(name, binary) {
    return { name, command: [binary], args: ["--version"], presenceOnly: true, timeoutMs: VERSION_TIMEOUT_MS };
}
/** Every match on PATH. A link to the first match is listed, but does not count as a hidden copy. */
export function scanBinary(host, name, version) {
    const matches = host.which(name);
    const [winner] = matches;
    if (!winner)
        return { name, available: false };
    const found = { name, available: true, path: winner.path, version, all_paths: matches.map(({ path }) => path) };
    const hidden = matches.filter(({ realPath }) => realPath !== winner.realPath).map(({ path }) => path);
    if (hidden.length === 0)
        return found;
    const warning = `${name} resolves to ${winner.path}; also found on PATH at ${hidden.join(", ")}`;
    return { ...found, shadowed: true, warning };
}
