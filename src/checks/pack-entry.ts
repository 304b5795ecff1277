import type { Pack } from "./pack.js";

/** What is known of a pack before its code is loaded. */
export interface PackEntry {
  load(): Promise<Pack>;
  /** What the id of each of its checks starts with. Absent where its ids have nothing in common. */
  idPrefix?: string;
  /** Its ids are named after whatever it finds, so no id with its prefix can be called a typo. */
  hasOpenIds?: boolean;
  /** The keys that it takes under `pack-options`. */
  optionKeys?: readonly string[];
  /** Whether it runs where `packs` is not given. Without this, it runs only when it is named. */
  runsByDefault?(run: DefaultPackConditions): boolean;
}

export interface DefaultPackConditions {
  /** The report is saved or compared with another, and not only printed. */
  keepsReport: boolean;
  failsOnWarnings: boolean;
}
