import { type Choice, contentLines, type Entry, entry, notAVersion, OPAQUE } from "../pin.js";
import { choiceFor } from "../spellings.js";

const EMPTY = "it names no version";
/** nvm reserves these for settings. */
const SETTING = /^[a-z][\w-]*\s*=/i;

/** The reader of a file that holds one version of `tool`, and perhaps comments. */
export function versionFile(tool: string, choose = (text: string) => choiceFor(tool, text)): (text: string) => Entry[] {
  return (text) => {
    const [first, second] = contentLines(text).filter((line) => !SETTING.test(line.text));
    if (!first) return [{ fault: EMPTY }];
    const pin = entry(tool, first.text, choose(first.text), first.line);
    if (!second || "fault" in pin) return [pin];
    return [pin, { fault: "it should hold one version and nothing else", line: second.line }];
  };
}

/** pyenv takes several versions and tries each in turn; uv also takes a range. */
export function readPythonVersion(text: string): Entry[] {
  const words = contentLines(text).flatMap(({ text, line }) =>
    (/[<>=]/.test(text) ? [text] : text.split(/[\s:]+/)).map((word) => ({ word, line })),
  );
  const choices: Choice[] = [];
  for (const { word, line } of words) {
    const choice = choiceFor("python", word);
    if (!choice) return [notAVersion("python", word, line)];
    choices.push(choice);
  }
  const [first] = words;
  if (!first) return [{ fault: EMPTY }];
  return [{ name: "python", text: words.map(({ word }) => word).join(" or "), choices, line: first.line }];
}

/** Without the extension, the file is either TOML or the bare name of a toolchain. */
export function readRustToolchain(text: string): Entry[] | Promise<Entry[]> {
  const isToml = contentLines(text).some((line) => /[[=]/.test(line.text));
  return isToml ? readRustToolchainToml(text) : versionFile("rustc")(text);
}

export async function readRustToolchainToml(text: string): Promise<Entry[]> {
  return (await import("./toml.js")).readToml(text, (at) => {
    const channel = at("toolchain", "channel");
    const path = at("toolchain", "path");
    if (typeof channel.value === "string")
      return [entry("rustc", channel.value, choiceFor("rustc", channel.value), channel.line)];
    if (channel.value !== undefined) return [notAVersion("rustc", channel.value, channel.line)];
    if (typeof path.value === "string") return [entry("rustc", path.value, OPAQUE, path.line)];
    return at("toolchain").value === undefined ? [{ fault: "it has no [toolchain] table" }] : [];
  });
}
