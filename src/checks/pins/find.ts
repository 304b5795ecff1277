import { getErrorMessage } from "../../errors.js";
import { groupBy } from "../../group-by.js";
import { getPathRules, listFoldersUp, toPathFromRoot } from "../../host/paths.js";
import type { Host } from "../../host/types.js";
import { shortenToLine } from "../../wording/shorten.js";
import { pinnedTool } from "./families.js";
import { PIN_FILES, type PinFile } from "./files/index.js";
import type { Entry, Fault, Pin } from "./pin.js";

/** With the file that it came from, as a path from the repository's root. */
export type Found<T> = T & { file: string };

export interface Findings {
  /** For each known tool, what the nearest folder that pins it says, after any faults of nearer folders. */
  tools: Map<string, Found<Entry>[]>;
  /** The pins of tools that are not in the table, by the name that the file uses. */
  unknown: Map<string, Found<Pin>>;
  /** The first fault of each file for several tools, with what the file might have pinned. */
  unreadable: (Found<Fault> & Pick<PinFile, "tools">)[];
}

/** Beyond any real file, and it keeps a generated one from flooding the report. */
const MOST_ENTRIES = 500;

/** Reads the version files from `start` up to `root`. Never rejects. */
export async function findPins(host: Host, start: string, root: string): Promise<Findings> {
  const findings: Findings = { tools: new Map(), unknown: new Map(), unreadable: [] };
  const settled = new Set<string>();
  const isOutside = getPathRules(host).isAbsolute(toPathFromRoot(host, root, start));
  for (const folder of isOutside ? [start] : listFoldersUp(host, start, root)) {
    const files = filesIn(host, folder).filter(({ tools }) => !tools?.every((tool) => settled.has(tool)));
    const read = await Promise.all(files.map((file) => entriesOf(host, root, folder, file)));
    for (const [tool, entries] of groupBy(read.flat(), ({ tool }) => tool)) {
      if (tool === undefined) keepOthers(findings, entries, settled);
      else if (!settled.has(tool)) findings.tools.set(tool, [...(findings.tools.get(tool) ?? []), ...entries]);
    }
    for (const { tool, ...entry } of read.flat()) if (tool && "choices" in entry) settled.add(tool);
  }
  return findings;
}

type Placed = Found<Entry> & Pick<PinFile, "tools"> & { tool: string | undefined };

function keepOthers({ unknown, unreadable }: Findings, entries: Placed[], settled: ReadonlySet<string>): void {
  for (const entry of entries) {
    if ("choices" in entry) unknown.set(entry.name, unknown.get(entry.name) ?? entry);
    else if (!unreadable.some(({ file }) => file === entry.file))
      unreadable.push({ ...entry, tools: entry.tools?.filter((tool) => !settled.has(tool)) });
  }
}

function filesIn(host: Host, folder: string): PinFile[] {
  const exists = ({ path }: PinFile) => host.stat(getPathRules(host).join(folder, path)) !== undefined;
  try {
    const names = new Set(host.list(folder));
    // A link to nowhere is listed, and so is reported.
    return PIN_FILES.filter(
      (file) => names.has(file.path) || (names.has(file.path.split("/")[0] ?? "") && exists(file)),
    );
  } catch {
    return PIN_FILES.filter(exists);
  }
}

async function entriesOf(host: Host, root: string, folder: string, { path, tools, read }: PinFile): Promise<Placed[]> {
  const absolute = getPathRules(host).join(folder, path);
  const file = toPathFromRoot(host, root, absolute);
  let entries: Entry[];
  try {
    entries = await read(await host.readFile(absolute), { host, folder });
  } catch (error) {
    entries = [{ fault: getErrorMessage(error) }];
  }
  if (entries.length > MOST_ENTRIES)
    entries = [{ fault: `it has more than ${MOST_ENTRIES} entries` }, ...entries.slice(0, MOST_ENTRIES)];
  return entries.map((entry) => {
    const name = entry.name ?? (tools?.length === 1 ? tools[0] : undefined);
    const shown =
      "fault" in entry
        ? { ...entry, fault: shortenToLine(entry.fault) }
        : { ...entry, text: shortenToLine(entry.text, 100) };
    return { ...shown, file, tools, tool: name === undefined ? undefined : pinnedTool(name) };
  });
}
