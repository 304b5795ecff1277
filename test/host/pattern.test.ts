import { expect, test } from "vitest";
import { matchPattern } from "../../src/host/pattern.js";
import { timeLimit } from "../checks/declared/run.js";
import { never } from "../support/machine.js";

test("searches that start together each get their own result", async () => {
  const signal = never();
  const results = await Promise.all(["xab", "none", "ac"].map((text) => matchPattern(/a(b)?/, text, signal)));
  expect(results).toEqual([{ index: 1, groups: ["ab", "b"] }, undefined, { index: 0, groups: ["a", undefined] }]);
});

test("a slow search still gives its result", async () => {
  expect(await matchPattern(/(a+)+b|!/, `${"a".repeat(22)}!`, never())).toEqual({
    index: 22,
    groups: ["!", undefined],
  });
});

test("a search that never finishes holds up no other, and ends on abort", async () => {
  const { signal, expire } = timeLimit();
  const endless = () => matchPattern(/^(a+)+$/, `${"a".repeat(60)}!`, signal);
  const running = endless();
  expect(await matchPattern(/b/, "ab", never())).toMatchObject({ index: 1 });
  expire();
  await expect(running).rejects.toThrow("timed out after 1s");
  await expect(endless()).rejects.toThrow("timed out after 1s");
});

test("a pattern that never finishes compiling ends on abort", async () => {
  const { signal, expire } = timeLimit();
  const running = matchPattern(new RegExp(`${"(?:a?|b?|c?)".repeat(30)}d`), "abc", signal);
  expect(await matchPattern(/a|b|c|d|e|f|g|h|i|j|k|l|m|n|(o)/, "zo", never())).toEqual({
    index: 1,
    groups: ["o", "o"],
  });
  expire();
  await expect(running).rejects.toThrow("timed out after 1s");
});
