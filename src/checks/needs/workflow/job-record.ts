import { ANYTHING, type Install, mayBring } from "./installs/install.js";
import { getFamily } from "./installs/names.js";
import type { Doubt, Location, ProgramCall, Setup, ToolUse } from "./types.js";

/** Beyond this many unknown packages, comparing each call with each of them would take too long. */
const MAX_LOOSE_NAMES = 500;
const MAX_REASON_NAME = 80;

/** Where a step calls something. */
export interface CallSite extends Location {
  folder?: string;
  /** Why the call may not happen, or may fail without harm. */
  condition?: string;
}

/** The action or command that installs something. */
export interface Installer extends Location {
  by: string;
}

/** Collects what steps call and install, in their order, so that each call is judged by what came before it. */
export class JobRecord {
  readonly #programs = new Map<string, ProgramCall>();
  readonly #tools = new Map<string, ToolUse>();
  readonly #setups = new Map<string, Setup>();
  readonly #looseInstalls: { install: Install; installer: Installer }[] = [];
  #looseNameCount = 0;

  get needs(): { programs: ProgramCall[]; tools: ToolUse[]; setups: Setup[] } {
    return {
      programs: [...this.#programs.values()],
      tools: [...this.#tools.values()],
      setups: [...this.#setups.values()],
    };
  }

  addProgram(name: string, { condition, ...place }: CallSite): void {
    const doubt = this.#findDoubt(name, condition);
    keepFirmest(this.#programs, `${name} ${place.folder}`, { name, ...place, doubt });
  }

  addToolUse(use: Pick<ToolUse, "tool" | "through" | "members">, { condition, ...place }: CallSite): void {
    const doubt = this.#findDoubt(use.tool, condition);
    keepFirmest(this.#tools, `${use.tool} ${use.members} ${place.folder}`, { ...use, ...place, doubt });
  }

  addInstall(install: Install, { by: fullName, file, line }: Installer): void {
    const installer = { by: fullName.slice(0, MAX_REASON_NAME), file, line };
    for (const name of install.programs ?? []) {
      if (!this.#setups.has(getFamily(name))) this.#setups.set(getFamily(name), { name, ...installer });
    }
    if (!install.reach && !install.packages?.length) return;
    if (this.#looseInstalls.at(-1)?.install.reach === "anything") return;
    this.#looseNameCount += install.packages?.length || 1;
    this.#looseInstalls.push({ install: this.#looseNameCount > MAX_LOOSE_NAMES ? ANYTHING : install, installer });
  }

  forgetCalls(): void {
    this.#programs.clear();
    this.#tools.clear();
  }

  #findDoubt(name: string, condition: string | undefined): Doubt | undefined {
    const setup = this.#setups.get(getFamily(name));
    if (setup) return { kind: "installed", reason: `${setup.by} sets it up first (${setup.file}:${setup.line})` };
    const loose = this.#looseInstalls.find(({ install }) => mayBring(install, name))?.installer;
    if (loose)
      return { kind: "maybe-installed", reason: `${loose.by} may set it up first (${loose.file}:${loose.line})` };
    return condition === undefined ? undefined : { kind: "conditional", reason: condition };
  }
}

function keepFirmest<T extends { doubt?: Doubt }>(entries: Map<string, T>, key: string, entry: T): void {
  const earlier = entries.get(key);
  if (!earlier || (earlier.doubt && !entry.doubt)) entries.set(key, entry);
}
