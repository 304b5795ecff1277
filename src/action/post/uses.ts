import { parseSettings, type Settings } from "../../config/settings.js";
import { openSession, type Session } from "../../engine/session.js";
import { getErrorMessage } from "../../errors.js";
import { openHost } from "../../host/open.js";
import type { Host } from "../../host/types.js";
import { type OptionSource, parseOptions } from "../../options/parse.js";
import { inputs } from "../inputs.js";
import { readUseRecords, type UseRecord } from "./job-folder.js";
import type { PostState } from "./state.js";

/** One use of the action in this job, as the post step sees it. */
export interface Use extends UseRecord {
  /** The machine, from this use's working directory. */
  host: Host;
  logPatterns: readonly string[];
  /** Absent if its inputs or its config are refused. */
  settings?: Settings;
}

/** Every use of this job, in order. Adds to `notes` what could not be read again. */
export async function loadUses(own: PostState, session: Session, notes: string[]): Promise<Use[]> {
  const records = readUseRecords();
  const isOwnRecorded = records.some(({ marker }) => marker === own.marker);
  const loading = records.map((record) => {
    const source: OptionSource = { ...inputs, get: (name) => record.inputs[name] };
    // This use's inputs are evaluated anew for its post step, and may hold what later steps have set.
    return loadUse(record, record.marker === own.marker ? inputs : source, session, notes);
  });
  // A step may have emptied RUNNER_TEMP.
  if (!isOwnRecorded)
    loading.push(loadUse({ ...own, inputs: {}, repeatableIds: [], warnings: [] }, inputs, session, notes));
  return Promise.all(loading);
}

async function loadUse(record: UseRecord, source: OptionSource, session: Session, notes: string[]): Promise<Use> {
  const use: Use = { ...record, host: session.host, logPatterns: [] };
  try {
    const options = parseOptions(source);
    use.logPatterns = options.log;
    const opened = openHost(options.workingDirectory, source.nameOf("working-directory"));
    use.host = opened.host;
    // The workspace may by now hold another commit, such as a stranger's, whose config could name a command to run.
    use.settings = await parseSettings(options, record.config, openSession({ ...session, ...opened }));
  } catch (error) {
    notes.push(`The declared tools and checks were not asked again: ${getErrorMessage(error)}`);
  }
  return use;
}
