import { createRemedy } from "../../../report/remedies.js";
import { describeAbnormalEnd, runProgram, shortenOutput } from "./command.js";
import { findProgram } from "./runner.js";
/** Left to itself, gh may ask GitHub for a newer release. */
const OFFLINE_ENV = { GH_NO_UPDATE_NOTIFIER: "1" };
/** Whether gh is installed and has credentials. */
export const checkGitHubCli = async ({ host }, signal) => {
    const path = findProgram(host, "gh");
    const tokenFromEnv = Boolean(host.env.GH_TOKEN || host.env.GITHUB_TOKEN);
    const baseEvidence = { path, version: null, authenticated: false, tokenFromEnv };
    const installRemedy = createRemedy("global-install", "Install the GitHub CLI from https://cli.github.com");
    if (!path)
        return { status: "warn", detail: "gh is not on PATH", evidence: baseEvidence, remedy: installRemedy };
    const banner = await runProgram(host, ["gh", "--version"], { signal, env: OFFLINE_ENV });
    if (banner.exitCode !== 0) {
        const evidence = { ...baseEvidence, versionError: describeAbnormalEnd(banner) ?? shortenOutput(banner.stderr) };
        return { status: "warn", detail: `gh --version ${banner.ending}`, evidence, remedy: installRemedy };
    }
    const version = shortenOutput(banner.stdout.split("\n", 1)[0] ?? "");
    // What this prints is a credential, so it never enters the process.
    const { exitCode, ending } = await runProgram(host, ["gh", "auth", "token"], {
        signal,
        env: OFFLINE_ENV,
        keep: "none",
    });
    const evidence = { ...baseEvidence, version, authenticated: exitCode === 0 };
    if (evidence.authenticated)
        return { status: "ok", detail: `${version || "gh"} has credentials`, evidence };
    return {
        status: "warn",
        detail: `gh showed no credentials: gh auth token ${ending}`,
        evidence,
        remedy: createRemedy("network", "Log in to GitHub, or in a workflow set GH_TOKEN", "gh auth login"),
    };
};
