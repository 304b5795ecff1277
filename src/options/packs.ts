import type { Pack } from "../checks/pack.js";

/** A pack's code is loaded only when it is asked for. */
export const PACKS = {
  host: async () => (await import("../checks/host/index.js")).hostPack,
  pins: async () => (await import("../checks/pins/index.js")).pinsPack,
  monitor: async () => (await import("../integrations/monitor/pack/index.js")).monitorPack,
  forge: async () => (await import("../integrations/forge/pack/index.js")).forgePack,
} satisfies Record<string, () => Promise<Pack>>;

export type PackName = keyof typeof PACKS;
