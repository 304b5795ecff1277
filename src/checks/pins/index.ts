import { createIdAllocator, makeId } from "../../report/ids.js";
import { listKnownTools } from "../../tools/known/index.js";
import type { Pack } from "../pack.js";
import { pinnedTool } from "./families.js";
import { PIN_FILES } from "./files/index.js";
import { findPins } from "./find.js";

/** Is this the toolchain that the repository asks for? */
export const pinsPack: Pack = {
  async plan(context) {
    const findings = await findPins(context.host, context.host.cwd, context.root);
    const found = findings.tools.size + findings.unknown.size + findings.unreadable.length > 0;
    const named = found ? (await import("./named.js")).namedChecks(context, findings) : [];
    const unique = createIdAllocator();
    return {
      checks: named.map(([name, { watched: _, ...check }]) => ({
        id: unique(makeId("pin", name)),
        severity: "advisory",
        decidedBy: "pins",
        ...check,
      })),
      watched: named.flatMap(([, { watched }]) => watched ?? []),
      get otherIds() {
        const tools = (context.declared.length > 0 ? context.declared : listKnownTools()).map(
          ({ name }) => pinnedTool(name) ?? name,
        );
        const files = PIN_FILES.filter(({ tools }) => tools?.length !== 1).map(({ path }) => path);
        return [...new Set([...tools, ...files].map((name) => makeId("pin", name)))];
      },
    };
  },
};
