import { shortenToLine } from "../../../wording/shorten.js";
import { pinnedTool } from "../families.js";
import { contentLines, type Entry } from "../pin.js";
import { managedChoice } from "../spellings.js";

/** asdf's file, which mise reads too: a tool on each line, then its version and any fallbacks. */
export function readToolVersions(text: string): Entry[] {
  return contentLines(text).map(({ text, line }) => {
    const [written = "", ...versions] = text.split(/\s+/);
    const name = withoutBackend(written);
    const tool = pinnedTool(name);
    if (versions.length === 0 || !/^[\w@./][\w@./:+-]*$/.test(written))
      return { name: tool, fault: `"${shortenToLine(text, 60)}" is not a tool followed by its version`, line };
    return { name, text: versions.join(" or "), choices: versions.map((word) => managedChoice(tool, word)), line };
  });
}

/** mise may say where a tool comes from. A package of npm, pipx or cargo need not be the program of that name. */
export function withoutBackend(name: string): string {
  return /^(?:(?:core|aqua|ubi|github):(?:[\w.-]+\/)*|npm:(?=(?:p?npm|yarn)$))([\w.-]+)$/.exec(name)?.[1] ?? name;
}
