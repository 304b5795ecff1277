/** The entry for the report's `tools`. */
export function toToolRecord(spec, { program, copies }, reading) {
    const required = spec.required ?? false;
    const { version, rawVersion, path } = reading;
    if (reading.state === "missing") {
        const note = path ? `${program} has no such subcommand` : `${program} not on PATH`;
        return { available: false, required, state: "missing", note };
    }
    // Where being on PATH is enough, a failed version command is no fault.
    const state = spec.presenceOnly && reading.state !== "ok" ? "no-version" : reading.state;
    const allPaths = copies.map((copy) => copy.path);
    const note = describeAnswer(spec, program, reading);
    return { available: true, required, state, version, rawVersion, path, allPaths, shadowed: copies.length > 1, note };
}
function describeAnswer(spec, program, { state, product, download, run }) {
    if (product)
        return `${program} is ${product}`;
    if (state === "ok" || spec.presenceOnly)
        return undefined;
    if (download)
        return `${download.launcher} will download it on first use`;
    return `no version: it ${run?.ending ?? "was not started"}`;
}
