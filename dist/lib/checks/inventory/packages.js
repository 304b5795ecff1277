import { isFolder } from "../../host/optional-files.js";
import { MIB } from "../../wording/units.js";
const MAX_DATABASE_BYTES = 32 * MIB;
const DPKG_STATUS = "/var/lib/dpkg/status";
const APK_INSTALLED = "/lib/apk/db/installed";
const PACMAN_FOLDER = "/var/lib/pacman/local";
const RPM_FOLDER = "/var/lib/rpm";
const HOMEBREW_CELLARS = ["/opt/homebrew/Cellar", "/usr/local/Cellar"];
/** The system's packages and their versions. Undefined where there is no database that can be read whole. */
export async function readSystemPackages(host, signal) {
    const packages = await listPackages(host, signal);
    if (packages.length === 0)
        return undefined;
    // One name can be installed in several versions, as kernels are. Sorted, the same one always wins.
    return Object.fromEntries(packages.sort());
}
async function listPackages(host, signal) {
    if (host.platform === "windows")
        return [];
    if (host.platform === "macos")
        return listHomebrewPackages(host);
    if (host.stat(DPKG_STATUS)?.size)
        return parseDpkgStatus(await host.readFile(DPKG_STATUS, MAX_DATABASE_BYTES));
    if (host.stat(APK_INSTALLED))
        return parseApkInstalled(await host.readFile(APK_INSTALLED, MAX_DATABASE_BYTES));
    if (host.stat(PACMAN_FOLDER))
        return listPacmanPackages(host);
    return host.stat(RPM_FOLDER) ? listRpmPackages(host, signal) : [];
}
/** A removed package keeps its entry for as long as its configuration files remain. */
function parseDpkgStatus(text) {
    const installed = text.split("\n\n").filter((entry) => /^Status: \S+ \S+ (?:installed|triggers-\w+)$/m.test(entry));
    return readEntries(installed, /^Package: (.+)/m, /^Version: (.+)/m);
}
function parseApkInstalled(text) {
    return readEntries(text.split("\n\n"), /^P:(.+)/m, /^V:(.+)/m);
}
/** Each package has a folder named NAME-VERSION-RELEASE. */
function listPacmanPackages(host) {
    return readEntries(host.list(PACMAN_FOLDER), /^(.+)-[^-]+-[^-]+$/, /-([^-]+-[^-]+)$/);
}
/** RPM's database is not text, so its own program has to read it. */
async function listRpmPackages(host, signal) {
    const query = ["rpm", "-qa", "--nodigest", "--nosignature", "--qf", "%{NAME} %{VERSION}-%{RELEASE}\\n"];
    const { exitCode, stdout, truncated } = await host.exec(query, { signal });
    return exitCode === 0 && !truncated ? readEntries(stdout.split("\n"), /^(\S+) /, / (\S+)$/) : [];
}
function listHomebrewPackages(host) {
    const listVisible = (folder) => host.list(folder).filter((name) => !name.startsWith("."));
    const cellar = HOMEBREW_CELLARS.find((path) => isFolder(host, path));
    if (!cellar)
        return [];
    const formulae = listVisible(cellar).filter((name) => isFolder(host, `${cellar}/${name}`));
    return formulae.map((name) => [name, listVisible(`${cellar}/${name}`).join(", ")]);
}
function readEntries(entries, namePattern, versionPattern) {
    return entries.flatMap((entry) => {
        const name = namePattern.exec(entry)?.[1];
        const version = versionPattern.exec(entry)?.[1];
        return name && version ? [[name, version]] : [];
    });
}
