import { ANY_VERSION, NOT_COMPARABLE, parseRangeChoice } from "../pin.js";
/** A version of Node, as nvm, fnm, asdf and mise spell it. */
export function parseNodeVersion(text) {
    if (/^(node|default|lts-latest)$/i.test(text))
        return ANY_VERSION;
    // fnm, asdf and mise also write `lts/iron` as `lts-iron` or `iron`.
    const choice = parseRangeChoice(text) ?? parseRangeChoice(`lts/${text.replace(/^lts-/i, "")}`);
    if (choice)
        return choice;
    return /^(lts[/-][a-z]+$|iojs|unstable$)/i.test(text) ? NOT_COMPARABLE : undefined;
}
/** A version of Python, as pyenv and uv spell it. */
export function parsePythonVersion(text) {
    // In `pypy3.10-7.3.12` only the first number is Python's, and in `pypy-5.7.1` none is.
    const implementation = /^(pypy|graalpy)(?:@?(\d(?:\.\d+)*)|-(3\.\d+(?:\.\d+)?))?/.exec(text);
    if (implementation) {
        const languageVersion = implementation[2] ?? implementation[3];
        const accepts = languageVersion ? parseRangeChoice(languageVersion)?.accepts : undefined;
        return { accepts, prints: implementation[1] === "pypy" ? /pypy/i : /graal/i };
    }
    if (/^(any|default|c?python)$/.test(text))
        return ANY_VERSION;
    const version = text
        .replace(/^(c?python[-@]?)(?=[\d<>=~!])/, "")
        .replace(/^(?:stackless|nogil|miniconda[23](?=-\d\.\d+-))-(\d+(?:\.\d+)+).*/, "$1")
        .replace(/\/envs\/.*/, "")
        .replace(/(?<=\d)t?-(dev|linux|macos|windows).*/, "")
        .replace(/(?<=\d)\+(freethreaded|debug|gil).*/, "");
    const choice = parseRangeChoice(version, { python: true });
    if (choice)
        return choice;
    // Any other word may be a virtual environment, or a distribution such as anaconda3 with numbers of its own.
    return /^[\w./~][\w./@+-]*$/.test(text) ? NOT_COMPARABLE : undefined;
}
/** A version of Ruby, as rbenv, chruby and RVM spell it. */
export function parseRubyVersion(written) {
    // RVM names a gemset after `@`.
    const text = written.replace(/@.*/, "");
    const [, product, productVersion] = /^(jruby|truffleruby|mruby)(?:\+graalvm)?(?:-(\d+(?:\.\d+)*)|-|$)/.exec(text) ?? [];
    if (product) {
        // These print their own version after their name: `jruby 9.4.5.0 (3.1.4)`.
        const versionPattern = productVersion ? `${productVersion.replaceAll(".", "\\.")}(?!\\d)` : "";
        return { prints: new RegExp(`${product} ${versionPattern}`, "i") };
    }
    if (text === "ruby")
        return ANY_VERSION;
    if (/^((ruby-)?(head|dev)$|(rbx|ree|artichoke|picoruby)-)/.test(text))
        return NOT_COMPARABLE;
    return parseRangeChoice(text.replace(/^ruby-/, "").replace(/-\d+$/, ""));
}
/** A toolchain, as rustup spells it. */
export function parseRustVersion(text) {
    // A date or a target may follow. The date is a release's, and rustc prints its commit's, so it is not compared.
    const [, channel] = /^(stable|beta|nightly|\d+\.\d+(?:\.\d+)?)(?:-[\w.-]+)?$/.exec(text) ?? [];
    if (channel === "nightly")
        return { prints: /\d-(nightly|dev)/ };
    if (channel === "beta")
        return { prints: /\d-beta/ };
    const choice = parseRangeChoice(channel ?? text);
    if (choice)
        return choice;
    // Any other word is a toolchain linked under a name of its own.
    return /^[a-z][\w.-]*$/i.test(text) ? NOT_COMPARABLE : undefined;
}
