import { createRemedy } from "../../report/remedies.js";
const VARIABLE = /\$\{([A-Za-z_]\w*)\}/g;
/** A value with anything else could turn the host into a path or a login. */
const ADDRESS_CHARACTERS = /^[\w.:[\]-]+$/;
/** Whether `parse` could accept `address` once its variables have values, which are names or numbers. */
export function canBeAddress(address, parse) {
    const withPorts = address.replace(/(?<=:)\$\{[A-Za-z_]\w*\}/g, "1");
    return ["name", "1"].some((sample) => parse(withPorts.replace(VARIABLE, sample)) !== undefined);
}
/** `address` as `parse` reads it with its variables filled in, or the check's failure. That never quotes a value. */
export function resolveAddress(address, env, parse) {
    const names = [...address.matchAll(VARIABLE)].map(([, name = ""]) => name);
    const getValue = (name) => (typeof env[name] === "string" ? env[name].trim() : "");
    const unset = names.find((name) => getValue(name) === "");
    if (unset) {
        const advice = `Set ${unset} in the environment. In a workflow, put it under \`env:\` of this step or job`;
        return createFailure(`${address} needs the variable ${unset}, which is not set or is empty`, advice);
    }
    const isPlain = names.every((name) => ADDRESS_CHARACTERS.test(getValue(name)));
    const target = isPlain ? parse(address.replace(VARIABLE, (_, name) => getValue(name))) : undefined;
    if (target !== undefined)
        return { target };
    const list = [...new Set(names)].join(" and ");
    return createFailure(`${address} is not a host and port with the value of ${list}`, `Correct ${list} where it is set`);
}
function createFailure(detail, advice) {
    return { failure: { status: "error", detail, remedy: createRemedy("local-write", advice) } };
}
