import { expect, it } from "vitest";
import { resolveSettings } from "../../src/config/settings.js";
import { parseToolList } from "../../src/tools/list.js";

const limitsWith = (options) =>
  resolveSettings({ require: parseToolList("az git"), optional: [], ...options }).tools.map((spec) => spec.timeoutMs);

it("gives the slowest tools more time, unless a timeout was chosen", () => {
  expect(limitsWith({})).toEqual([90_000, undefined]);
  expect(limitsWith({ timeoutMs: 10_000 })).toEqual([undefined, undefined]);
});
