// The folder that all uses of the action in one job share. Nothing here throws, since the disk may well be full.

import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import type { ConfigText } from "../../config/find.js";
import { getErrorCode, ignoreErrors } from "../../errors.js";
import type { ToolWarning } from "../../explain/machine/leads.js";
import { measureDisk } from "../../host/disk.js";
import { makeFolder } from "../../host/write.js";
import type { OptionName } from "../../options/table.js";
import { toId } from "../../report/ids.js";
import type { Report } from "../../report/schema.js";
import { MIB } from "../../wording/units.js";
import { getRunnerTemp } from "../runner.js";
import type { PostState } from "./state.js";

/** Room for the summary and doctor.json. It is several files, so that releasing it also frees inodes. */
const RESERVE_BYTES = MIB;
const RESERVE_FILE_COUNT = 4;
const MAX_RESERVE_SHARE = 0.1;
const MAX_USES = 100;

/** What one use's main step leaves for whichever post step explains the job. */
export interface UseRecord extends PostState {
  /** The inputs that say what this use checked. */
  inputs: Partial<Record<OptionName, string>>;
  /** The config as the main step read it. */
  config?: ConfigText;
  warnings: ToolWarning[];
  /** The declared checks that passed and can be run again. */
  repeatableIds: string[];
  report?: Pick<Report, "label" | "tools" | "inventory">;
}

export function getJobFolder(): string {
  const { GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = process.env;
  return join(getRunnerTemp(), toId(`ci-doctor-job-${GITHUB_RUN_ID}-${GITHUB_RUN_ATTEMPT}-${GITHUB_JOB}`));
}

/** Makes the folder, and sets aside the room that an explanation needs if the job fills the disk. */
export function reserveRoom(): void {
  ignoreErrors(() => {
    const folder = join(getJobFolder(), "reserve");
    if (fs.existsSync(folder)) return;
    makeFolder(folder, 0o700);
    const totalBytes = Math.min(RESERVE_BYTES, measureDisk(folder).freeBytes * MAX_RESERVE_SHARE);
    // A file system that compresses would store zeros in no room at all.
    const filler = randomBytes(Math.floor(totalBytes / RESERVE_FILE_COUNT));
    for (let index = 0; index < RESERVE_FILE_COUNT; index++) fs.writeFileSync(join(folder, String(index)), filler);
  });
}

export function releaseRoom(): void {
  ignoreErrors(() => fs.rmSync(join(getJobFolder(), "reserve"), { recursive: true }));
}

export function addUseRecord(record: UseRecord): void {
  const file = join(getJobFolder(), `use-${Date.now()}.json`);
  // A config may hold a password.
  ignoreErrors(() => fs.writeFileSync(file, JSON.stringify(record), { mode: 0o600 }));
}

/** In the order in which the main steps ran. */
export function readUseRecords(): UseRecord[] {
  const folder = getJobFolder();
  const names = ignoreErrors(() => fs.readdirSync(folder)) ?? [];
  return names
    .filter((name) => name.startsWith("use-"))
    .sort()
    .flatMap((name) => ignoreErrors<UseRecord>(() => JSON.parse(fs.readFileSync(join(folder, name), "utf8"))) ?? []);
}

/** Counts the uses in this job that ask with this name: 1 for the first. The steps of a composite action all have its id. */
export function claimPlace(name: string): number {
  for (let place = 1; ; place++) {
    try {
      makeFolder(getJobFolder(), 0o700);
      fs.mkdirSync(join(getJobFolder(), `place-${place}-${name.replace(/\W/g, "-")}`));
      return place;
    } catch (error) {
      if (getErrorCode(error) !== "EEXIST" || place === MAX_USES) return place;
    }
  }
}

export function isJobExplained(): boolean {
  return fs.existsSync(join(getJobFolder(), "explained"));
}

export function markJobExplained(): void {
  ignoreErrors(() => makeFolder(join(getJobFolder(), "explained")));
}
