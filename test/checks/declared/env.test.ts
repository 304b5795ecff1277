import { expect, test } from "vitest";
import { fakeHost } from "../../support/fake-host.js";
import { expiresIn, probe } from "./run.js";

test.each([
  ["hunter2", undefined, "ok", "A is set"],
  ["0", undefined, "ok", "A is set"],
  [undefined, undefined, "error", "A is not set"],
  ["", undefined, "error", "A is empty"],
  [" \n\t", ".*", "error", "A is empty"],
  ["hunter2", "^hunter2$", "ok", "A is set, and matches its pattern"],
  ["hunter2", "(?i)^HUNT", "ok", "A is set, and matches its pattern"],
  ["hunter2", "^npm_", "error", "A is set, but does not match /^npm_/"],
  ["hunter2\nnpm_", "^npm_", "error", "A is set, but does not match /^npm_/"],
])("%j against %j is %s", async (value, matches, status, detail) => {
  const outcome = await probe(fakeHost({ env: { A: value } }), { env: "A", matches });
  expect(outcome).toMatchObject({ status, detail });
  expect(JSON.stringify(outcome)).not.toContain("hunter");
});

test("a member of every object is no variable", async () => {
  expect(await probe(fakeHost(), { env: "constructor" })).toMatchObject({ status: "error" });
});

test("a pattern that never finishes is ended", async () => {
  const host = fakeHost({ env: { A: `${"a".repeat(60)}!` } });
  const outcome = await probe(host, { env: "A", matches: "^(a+)+$" }, expiresIn(300));
  expect(outcome).toMatchObject({ status: "error", detail: expect.stringContaining("timed out after 1s") });
});

const pull = (repo) => JSON.stringify({ pull_request: { head: { repo }, base: { repo: { full_name: "us/app" } } } });
const fork = pull({ full_name: "them/app", fork: true });

test.each([
  ["a fork", fork, {}, "fork"],
  ["a review of a fork's", fork, { GITHUB_EVENT_NAME: "pull_request_review" }, "fork"],
  ["a deleted fork", pull(null), {}, "fork"],
  ["a fork without a name", pull({ fork: true }), {}, "fork"],
  ["Dependabot's push", "{}", { GITHUB_EVENT_NAME: "push", GITHUB_ACTOR: "dependabot[bot]" }, "dependabot"],
  ["a branch of this repository, itself a fork", pull({ full_name: "us/app", fork: true }), {}, undefined],
  ["pull_request_target", fork, { GITHUB_EVENT_NAME: "pull_request_target" }, undefined],
  ["a broken event", "{oops", {}, undefined],
  ["a missing event", fork, { GITHUB_EVENT_PATH: "/absent.json" }, undefined],
])("withheld secrets on %s", async (_, event, variables, cause) => {
  const env = { A: "", GITHUB_EVENT_NAME: "pull_request", GITHUB_EVENT_PATH: "/event.json", ...variables };
  const { status, detail, evidence } = await probe(fakeHost({ env, files: { "/event.json": event } }), { env: "A" });
  expect([status, evidence?.secretsWithheld, /secrets/.test(detail)]).toEqual(["error", cause, cause !== undefined]);
});
