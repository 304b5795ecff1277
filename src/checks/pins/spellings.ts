import { parseVersionNumbers } from "../../parsing/version-numbers.js";
import { ANY, type Choice, OPAQUE, rangeChoice } from "./pin.js";

/** No version is longer, and the patterns below never see more. */
const LONGEST = 200;

const SPELLINGS = new Map<string, (text: string) => Choice | undefined>([
  ["node", node],
  ["python", python],
  ["ruby", ruby],
  ["java", java],
  ["rustc", rust],
  ["go", (text) => rangeChoice(text.replace(/^go(?=\d)/, ""))],
  ["bun", (text) => (text === "canary" ? OPAQUE : rangeChoice(text.replace(/^bun-(?=v\d)/, "")))],
]);

/** A version as the managers of `tool` spell it. Undefined for text that none of them would take. */
export function choiceFor(tool: string | undefined, text: string): Choice | undefined {
  if (text.length > LONGEST) return undefined;
  if (text === "system") return ANY;
  return (SPELLINGS.get(tool ?? "") ?? rangeChoice)(text);
}

/** The same, with the scopes that asdf and mise put in front. Their plugins define further words, so none is a fault. */
export function managedChoice(tool: string | undefined, text: string): Choice {
  if (/^(ref|path|sub-[\d.]+):|\{[{%]/.test(text)) return OPAQUE;
  return choiceFor(tool, text.replace(/^(prefix|latest):/, "")) ?? OPAQUE;
}

function node(text: string): Choice | undefined {
  if (/^(node|default|lts-latest)$/i.test(text)) return ANY;
  // fnm, asdf and mise also write `lts/iron` as `lts-iron` or `iron`.
  const choice = rangeChoice(text) ?? rangeChoice(`lts/${text.replace(/^lts-/i, "")}`);
  return choice ?? (/^(lts[/-][a-z]+$|iojs|unstable$)/i.test(text) ? OPAQUE : undefined);
}

function python(text: string): Choice | undefined {
  // In `pypy3.10-7.3.12` only the first number is Python's, and in `pypy-5.7.1` none is.
  const [pypy, language] = /^pypy(?:@?(\d(?:\.\d+)*)|-(3\.\d+(?:\.\d+)?))?/.exec(text)?.filter(Boolean) ?? [];
  if (pypy) return { ...(language ? rangeChoice(language) : {}), prints: /pypy/i };
  if (/^graalpy/.test(text)) return { prints: /graal/i };
  if (/^(any|default|c?python)$/.test(text)) return ANY;
  const version = text
    .replace(/^(c?python[-@]?)(?=[\d<>=~!])/, "")
    .replace(/\/envs\/.*/, "")
    .replace(/(?<=\d)t?-(dev|linux|macos|windows).*/, "");
  // Any other word may be a virtual environment, or a distribution such as miniconda3 with numbers of its own.
  return rangeChoice(version, { python: true }) ?? (/^[\w./~][\w./@+-]*$/.test(text) ? OPAQUE : undefined);
}

function ruby(written: string): Choice | undefined {
  // RVM names a gemset after `@`.
  const text = written.replace(/@.*/, "");
  const [, product, own = ""] = /^(jruby|truffleruby|mruby)(?:\+graalvm)?(?:-(\d+(?:\.\d+)*)|-|$)/.exec(text) ?? [];
  // These print their own version after their name: `jruby 9.4.5.0 (3.1.4)`.
  if (product) return { prints: new RegExp(`${product} ${own && `${own.replaceAll(".", "\\.")}(?!\\d)`}`, "i") };
  if (text === "ruby") return ANY;
  return (
    rangeChoice(text.replace(/^ruby-/, "")) ?? (/^((ruby-)?(head|dev)$|(rbx|ree)-)/.test(text) ? OPAQUE : undefined)
  );
}

function java(text: string): Choice | undefined {
  const [, vendor, digits] = /^((?:[a-z][a-z\d_]*-)*)(\d+(?:[._u]\d+)*)(?:[+-][\w.+-]*)?$/i.exec(text) ?? [];
  if (vendor === undefined || digits === undefined) return rangeChoice(text, { java: true });
  const jdk = /(?:java|jdk|\.r)(\d+)$/.exec(text)?.[1];
  if (jdk) return rangeChoice(jdk, { java: true });
  const numbers = parseVersionNumbers(digits.replace("u", ".0."), true);
  const [major, minor = 0] = numbers;
  // A JDK's second number is always 0, so any other shows a vendor's own numbering.
  if (/graal|mandrel/i.test(vendor) && minor !== 0) return OPAQUE;
  if (/corretto/i.test(vendor) && major === 8 && minor !== 0) return rangeChoice(`8.0.${minor}`, { java: true });
  const ownNumbers = vendor !== "" && (minor !== 0 || (major === 8 && /kona/i.test(vendor)));
  return rangeChoice(numbers.slice(0, ownNumbers ? 1 : 3).join("."), { java: true });
}

function rust(text: string): Choice | undefined {
  // A date or a target may follow. The date is a release's, and rustc prints its commit's, so it is not compared.
  const [, channel] = /^(stable|beta|nightly|\d+\.\d+(?:\.\d+)?)(?:-[\w.-]+)?$/.exec(text) ?? [];
  if (channel === "nightly") return { prints: /\d-(nightly|dev)/ };
  if (channel === "beta") return { prints: /\d-beta/ };
  // Any other word is a toolchain linked under a name of its own.
  return rangeChoice(channel ?? text) ?? (/^[a-z][\w.-]*$/i.test(text) ? OPAQUE : undefined);
}
