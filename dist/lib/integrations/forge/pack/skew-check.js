import { createRemedy } from "../../../report/remedies.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { ROOT_VARIABLES } from "./candidates.js";
import { readInstallVersion } from "./install.js";
/** Whether every feature-forge install that could be used is the same folder or the same version. */
export const checkInstallsAgree = async ({ host, install }) => {
    const { bundle, resolved } = install();
    if (bundle === undefined || resolved === undefined) {
        return { status: "na", detail: "there is no install to compare (see plugin-root)", evidence: { resolved: false } };
    }
    const inspect = async (role, root) => {
        return { role, root, realPath: host.realPath(root) ?? root, version: await readInstallVersion(host, root) };
    };
    const envVar = ROOT_VARIABLES.find((name) => host.env[name]);
    const bundled = await inspect("the bundle", bundle);
    const first = await inspect("the resolved root", resolved);
    const override = envVar ? await inspect(envVar, host.env[envVar] ?? "") : undefined;
    const installs = override ? [bundled, first, override] : [bundled, first];
    // One folder has one version, so every pair agrees exactly when all are one folder or all declare one version.
    const agree = installs.every(({ realPath }) => realPath === bundled.realPath) ||
        installs.every(({ version }) => version !== null && version === bundled.version);
    const evidence = {
        ownRoot: bundled.root,
        ownVersion: bundled.version,
        resolvedRoot: first.root,
        resolvedVersion: first.version,
        envVar: envVar ?? null,
        envRoot: override?.root ?? null,
        envVersion: override?.version ?? null,
        agree,
    };
    const describeInstall = ({ version, root }) => `${shortenToLine(version ?? "unversioned")} at ${shortenToLine(root)}`;
    if (agree)
        return { status: "ok", detail: `the only install in use is ${describeInstall(first)}`, evidence };
    const descriptions = installs.map((each) => `${each.role} is ${describeInstall(each)}`);
    const orUnset = envVar ? `, or unset ${envVar}` : "";
    return {
        status: "warn",
        detail: `the installs differ: ${descriptions.join(", ")}`,
        evidence,
        remedy: createRemedy("global-install", `Keep one install of feature-forge${orUnset}`),
    };
};
