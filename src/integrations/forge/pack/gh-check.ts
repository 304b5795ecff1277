import { createRemedy } from "../../../report/remedies.js";
import { ask, breakdownOf, captured } from "./command.js";
import type { Judge } from "./facts.js";
import { pathOf } from "./runner.js";

/** Left to itself, gh may ask GitHub for a newer release. */
const OFFLINE = { GH_NO_UPDATE_NOTIFIER: "1" };

export const ghAvailable: Judge = async ({ host }, signal) => {
  const path = pathOf(host, "gh");
  const tokenFromEnv = Boolean(host.env.GH_TOKEN || host.env.GITHUB_TOKEN);
  const unproven = { path, version: null, authenticated: false, tokenFromEnv };
  const install = createRemedy("global-install", "Install the GitHub CLI from https://cli.github.com");
  if (!path) return { status: "warn", detail: "gh is not on PATH", evidence: unproven, remedy: install };

  const banner = await ask(host, ["gh", "--version"], { signal, env: OFFLINE });
  if (banner.exitCode !== 0) {
    const evidence = { ...unproven, versionError: breakdownOf(banner) ?? captured(banner.stderr) };
    return { status: "warn", detail: `gh --version ${banner.ending}`, evidence, remedy: install };
  }
  const version = captured(banner.stdout.split("\n", 1)[0] ?? "");
  // What this prints is a credential, so it never enters the process.
  const { exitCode, ending } = await ask(host, ["gh", "auth", "token"], { signal, env: OFFLINE, keep: "none" });
  const evidence = { ...unproven, version, authenticated: exitCode === 0 };
  if (evidence.authenticated) return { status: "ok", detail: `${version || "gh"} has credentials`, evidence };
  return {
    status: "warn",
    detail: `gh showed no credentials: gh auth token ${ending}`,
    evidence,
    remedy: createRemedy("network", "Log in to GitHub, or in a workflow set GH_TOKEN", "gh auth login"),
  };
};
