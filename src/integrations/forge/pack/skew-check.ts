import { createRemedy } from "../../../report/remedies.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { OVERRIDES } from "./candidates.js";
import type { Judge } from "./facts.js";
import { versionAt } from "./install.js";

export const rootVersionSkew: Judge = async ({ host, install }) => {
  const { bundle, resolved } = install();
  if (bundle === undefined || resolved === undefined) {
    return { status: "na", detail: "there is no install to compare (see plugin-root)", evidence: { resolved: false } };
  }
  const look = async (role: string, root: string) => {
    return { role, root, place: host.realPath(root) ?? root, version: await versionAt(host, root) };
  };
  const envVar = OVERRIDES.find((name) => host.env[name]);
  const own = await look("the bundle", bundle);
  const winner = await look("the resolved root", resolved);
  const override = envVar ? await look(envVar, host.env[envVar] ?? "") : undefined;
  const installs = override ? [own, winner, override] : [own, winner];
  // One folder has one version, so every pair agrees exactly when all are one folder or all declare one version.
  const agree =
    installs.every(({ place }) => place === own.place) ||
    installs.every(({ version }) => version !== null && version === own.version);
  const evidence = {
    ownRoot: own.root,
    ownVersion: own.version,
    resolvedRoot: winner.root,
    resolvedVersion: winner.version,
    envVar: envVar ?? null,
    envRoot: override?.root ?? null,
    envVersion: override?.version ?? null,
    agree,
  };
  const say = ({ version, root }: typeof own) => `${shortenToLine(version ?? "unversioned")} at ${shortenToLine(root)}`;
  if (agree) return { status: "ok", detail: `the only install in use is ${say(winner)}`, evidence };
  return {
    status: "warn",
    detail: `the installs differ: ${installs.map((each) => `${each.role} is ${say(each)}`).join(", ")}`,
    evidence,
    remedy: createRemedy("global-install", `Keep one install of feature-forge${envVar ? `, or unset ${envVar}` : ""}`),
  };
};
