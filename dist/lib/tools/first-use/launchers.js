import { isFolder, listFolderOrEmpty } from "../../host/optional-files.js";
import { getPathRules } from "../../host/paths.js";
import { isObject } from "../../parsing/json.js";
import { getProgramName } from "../program-name.js";
import { findPackageMember, getToolHome, readIfPresent } from "./project-files.js";
/** The member of package.json's `volta` that gives each shim its version. */
const VOLTA_SHIMS = new Map([
    ["node", "node"],
    ["npm", "npm"],
    ["npx", "npm"],
    ["yarn", "yarn"],
    ["pnpm", "pnpm"],
]);
const WRAPPERS = {
    gradlew: {
        product: "Gradle",
        properties: "gradle/wrapper/gradle-wrapper.properties",
        homeVariable: "GRADLE_USER_HOME",
        homeName: ".gradle",
    },
    mvnw: {
        product: "Maven",
        properties: ".mvn/wrapper/maven-wrapper.properties",
        homeVariable: "MAVEN_USER_HOME",
        homeName: ".m2",
    },
};
/** What the launcher at `path` would download if it were run in `folder`. Undefined if it has all that it needs. */
export function findLauncherDownload(host, kind, path, folder) {
    return kind === "volta" ? findVoltaDownload(host, path, folder) : findWrapperDownload(host, kind, path);
}
/** Before any of its shims runs, Volta fetches every tool that the project pins. */
async function findVoltaDownload(host, path, folder) {
    const ownTool = VOLTA_SHIMS.get(getProgramName(path));
    const pins = ownTool && (await findPackageMember(host, folder, "volta"));
    if (!ownTool || !isObject(pins))
        return undefined;
    const paths = getPathRules(host);
    const windowsHome = host.platform === "windows" && paths.join(host.env.LOCALAPPDATA ?? "", "Volta");
    const home = host.env.VOLTA_HOME || windowsHome || getToolHome(host, "VOLTA_HOME", ".volta");
    const getPin = (tool) => /^\d[\w.-]{0,40}$/.exec(String(pins[tool]))?.[0];
    const tools = host.env.VOLTA_FEATURE_PNPM ? ["node", "npm", "yarn", "pnpm"] : ["node", "npm", "yarn"];
    const absent = tools.filter((tool) => {
        const version = getPin(tool);
        return version !== undefined && !host.stat(paths.join(home, "tools", "image", tool, version));
    });
    if (absent.length === 0)
        return undefined;
    return {
        launcher: "Volta",
        subject: absent.map((tool) => `${tool} ${getPin(tool)}`).join(" and "),
        version: getPin(ownTool),
        command: `volta fetch ${absent.map((tool) => `${tool}@${getPin(tool)}`).join(" ")}`,
    };
}
async function findWrapperDownload(host, kind, path) {
    const { product, properties, homeVariable, homeName } = WRAPPERS[kind];
    const paths = getPathRules(host);
    const text = await readIfPresent(host, paths.dirname(path), properties);
    const url = /^[ \t]{0,80}distributionUrl[ \t=:]{1,80}(https?\S{1,1000})/m.exec(text)?.[1] ?? "";
    const [, release, version, flavour = ""] = /\/([a-z-]{1,30}-(\d[\w.+-]{0,40}?))(-bin|-all)?\.zip$/.exec(url) ?? [];
    if (!release)
        return undefined;
    // Each is unpacked under the archive's name, and then a hash of its URL. Maven's newer wrapper drops the `-bin`.
    const downloads = paths.join(getToolHome(host, homeVariable, homeName), "wrapper", "dists");
    const isUnpacked = [release + flavour, release]
        .flatMap((name) => listFolders(host, paths.join(downloads, name)))
        .some((hashFolder) => listFolders(host, hashFolder).length > 0);
    return isUnpacked ? undefined : { launcher: `${product}'s wrapper`, subject: `${product} ${version}`, version };
}
function listFolders(host, parent) {
    const paths = listFolderOrEmpty(host, parent).map((name) => getPathRules(host).join(parent, name));
    return paths.filter((path) => isFolder(host, path));
}
