import { contentLines, type Entry, entry, notAVersion, rangeChoice } from "../pin.js";

const VERSION = /^(?:go)?(\d+\.\d+(?:\.\d+)?)(?:(?:rc|beta|alpha)\d+)?(?:-\S+)?$/;

/** Both `go` and `toolchain` are floors: a newer Go is used as it is, and an older one must fetch another or give up. */
export function readGoMod(text: string): Entry[] {
  const entries: Entry[] = [];
  let inBlock = false;
  for (const { text: content, line } of contentLines(text, "//")) {
    const [directive, ...words] = content.split(/\s+/);
    const value = words.join(" ");
    if (inBlock || content.endsWith("(")) inBlock = content !== ")";
    else if (directive === "go" || (directive === "toolchain" && value !== "default")) {
      const floor = VERSION.exec(value)?.[1];
      entries.push(floor ? entry("go", `>=${floor}`, rangeChoice(`>=${floor}`), line) : notAVersion("go", value, line));
    }
  }
  if (entries.length > 0 || /^[ \t]*(module|use)\b/m.test(text)) return entries;
  return [{ fault: "it has neither a module line nor a go line" }];
}
