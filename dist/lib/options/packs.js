import { INTEGRATION_PACKS } from "../integrations/index.js";
const REGISTRY = {
    host: {
        load: async () => (await import("../checks/host/index.js")).hostPack,
        idPrefix: "host-",
        runsByDefault: () => true,
    },
    pins: {
        load: async () => (await import("../checks/pins/index.js")).pinsPack,
        idPrefix: "pin-",
        runsByDefault: () => true,
    },
    needs: {
        load: async () => (await import("../checks/needs/index.js")).needsPack,
        idPrefix: "need-",
        hasOpenIds: true,
        // Its warnings would fail jobs that never asked for them.
        runsByDefault: ({ failsOnWarnings }) => !failsOnWarnings,
    },
    inventory: {
        load: async () => (await import("../checks/inventory/index.js")).inventoryPack,
        idPrefix: "inventory-",
        // It makes no check, and is of use only in a comparison.
        runsByDefault: ({ keepsReport }) => keepsReport,
    },
    ...INTEGRATION_PACKS,
};
/** Every built-in set of checks. A pack's code is loaded only when it runs. */
export const PACKS = REGISTRY;
export const PACK_NAMES = Object.keys(PACKS);
export function listDefaultPacks(conditions) {
    return PACK_NAMES.filter((name) => PACKS[name].runsByDefault?.(conditions));
}
/** Whether `id` has the prefix of one of these packs whose ids cannot be listed beforehand. */
export function isOpenPackId(id, packs) {
    return packs.some((name) => PACKS[name].hasOpenIds && id.startsWith(PACKS[name].idPrefix ?? ""));
}
