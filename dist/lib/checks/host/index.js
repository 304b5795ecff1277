import { diskCheck } from "./disk.js";
import { memoryCheck } from "./memory.js";
/** Whether the machine has room to work in. The bars are low: they catch a machine on which any job would fail. */
export const hostPack = {
    plan: () => ({
        checks: [diskCheck, memoryCheck].map((check) => ({ ...check, severity: "advisory", decidedBy: "host" })),
    }),
};
