import { ANYTHING, mayBring } from "./installs/install.js";
import { getFamily } from "./installs/names.js";
/** Beyond this many unknown packages, comparing each call with each of them would take too long. */
const MAX_LOOSE_NAMES = 500;
const MAX_REASON_NAME = 80;
/** Collects what steps call and install, in their order, so that each call is judged by what came before it. */
export class JobRecord {
    #programs = new Map();
    #tools = new Map();
    #setups = new Map();
    #looseInstalls = [];
    #looseNameCount = 0;
    get needs() {
        return {
            programs: [...this.#programs.values()],
            tools: [...this.#tools.values()],
            setups: [...this.#setups.values()],
        };
    }
    addProgram(name, { condition, ...place }) {
        const doubt = this.#findDoubt(name, condition);
        keepFirmest(this.#programs, `${name} ${place.folder}`, { name, ...place, doubt });
    }
    addToolUse(use, { condition, ...place }) {
        const doubt = this.#findDoubt(use.tool, condition);
        keepFirmest(this.#tools, `${use.tool} ${use.members} ${place.folder}`, { ...use, ...place, doubt });
    }
    addInstall(install, { by: fullName, file, line }) {
        const installer = { by: fullName.slice(0, MAX_REASON_NAME), file, line };
        for (const name of install.programs ?? []) {
            if (!this.#setups.has(getFamily(name)))
                this.#setups.set(getFamily(name), { name, ...installer });
        }
        if (!install.reach && !install.packages?.length)
            return;
        if (this.#looseInstalls.at(-1)?.install.reach === "anything")
            return;
        this.#looseNameCount += install.packages?.length || 1;
        this.#looseInstalls.push({ install: this.#looseNameCount > MAX_LOOSE_NAMES ? ANYTHING : install, installer });
    }
    forgetCalls() {
        this.#programs.clear();
        this.#tools.clear();
    }
    #findDoubt(name, condition) {
        const setup = this.#setups.get(getFamily(name));
        if (setup)
            return { kind: "installed", reason: `${setup.by} sets it up first (${setup.file}:${setup.line})` };
        const loose = this.#looseInstalls.find(({ install }) => mayBring(install, name))?.installer;
        if (loose)
            return { kind: "maybe-installed", reason: `${loose.by} may set it up first (${loose.file}:${loose.line})` };
        return condition === undefined ? undefined : { kind: "conditional", reason: condition };
    }
}
function keepFirmest(entries, key, entry) {
    const earlier = entries.get(key);
    if (!earlier || (earlier.doubt && !entry.doubt))
        entries.set(key, entry);
}
