import { getPathRules } from "../../../host/paths.js";
import type { Host } from "../../../host/types.js";
import { type Choice, contentLines, type Entry, OPAQUE, type Reader, rangeChoice } from "../pin.js";
import { choiceFor } from "../spellings.js";
import { versionFile } from "./version-file.js";

const MOST_SOURCES = 200;

/** tfenv's file: a version, `latest`, `latest:REGEX`, or a word that defers to `required_version` in the sources. */
export const readTerraformVersion: Reader = async (text, { host, folder }): Promise<Entry[]> => {
  const [{ text: word, line } = { text: "", line: 1 }] = contentLines(text);
  if (word !== "min-required" && word !== "latest-allowed") return versionFile("terraform", choose)(text);
  const constraint = (await requiredVersion(host, folder)) ?? "";
  // tfenv takes the first version in the constraint, whatever its sign, and fills it up with zeros.
  const first = /\d+(\.\d+){0,2}/.exec(constraint)?.[0].split(".");
  const least = first ? [...first, "0", "0"].slice(0, 3).join(".") : "";
  const range = word === "min-required" ? least : constraint.replaceAll("~>", "~=");
  const choice = rangeChoice(range, { python: true });
  const shown = choice ? `${word}, which is ${word === "min-required" ? least : constraint}` : word;
  return [{ name: "terraform", text: shown, choices: [choice ?? OPAQUE], line }];
};

function choose(text: string): Choice | undefined {
  if (!text.startsWith("latest:")) return choiceFor("terraform", text);
  const pattern = text.slice("latest:".length);
  // Only what grep and JavaScript read alike, and with too few stars to be slow on a short version.
  const isSimple = /^\^?((\d|\\?\.|\[0-9\])\*?){1,30}\$?$/.test(pattern) && pattern.split("*").length <= 3;
  return isSimple ? { accepts: (version) => new RegExp(pattern).test(version.slice(0, 40)) } : OPAQUE;
}

async function requiredVersion(host: Host, folder: string): Promise<string | undefined> {
  const sources = host.list(folder).filter((name) => /\.tf(\.json)?$/.test(name));
  for (const name of sources.slice(0, MOST_SOURCES)) {
    const source = await host.readFile(getPathRules(host).join(folder, name)).catch(() => "");
    for (const { text } of contentLines(source.replaceAll("//", "#"))) {
      const constraint = /\brequired_version"?\s*[=:]\s*"([^"]{1,100})"/.exec(text)?.[1];
      if (constraint) return constraint;
    }
  }
  return undefined;
}
