import { isObject } from "../../../parsing/json.js";
import { parseJsonDocument } from "../../../parsing/json-document.js";
import { compareVersionNumbers, parseVersionNumbers } from "../../../parsing/version-numbers.js";
/** How many of major, minor, feature band and patch each `rollForward` policy holds fixed. None takes an older SDK. */
const FIXED_PARTS_BY_POLICY = new Map(Object.entries({
    disable: 4,
    patch: 3,
    latestpatch: 3,
    feature: 2,
    latestfeature: 2,
    minor: 1,
    latestminor: 1,
    major: 0,
    latestmajor: 0,
}));
/** The .NET SDK that global.json asks for. */
export async function readGlobalJson(text) {
    const { content, lineOf } = await parseJsonDocument(text, { allowComments: true });
    const sdk = isObject(content.sdk) ? content.sdk : {};
    const { version } = sdk;
    if (version === undefined || version === null)
        return [];
    const line = lineOf("sdk", "version");
    if (typeof version !== "string" || !/^\d+\.\d+\.\d+([-+][\w.+-]+)?$/.test(version)) {
        return [{ fault: 'sdk.version must be a full version in quotes, such as "8.0.100"', line }];
    }
    const policy = sdk.rollForward ?? "patch";
    const fixedCount = typeof policy === "string" ? FIXED_PARTS_BY_POLICY.get(policy.toLowerCase()) : undefined;
    if (fixedCount === undefined) {
        return [{ fault: "sdk.rollForward must be a policy such as latestFeature", line: lineOf("sdk", "rollForward") }];
    }
    const floor = parseSdkVersion(version);
    const accepts = (installed) => {
        const parts = parseSdkVersion(installed);
        const keepsFixedParts = compareVersionNumbers(parts.slice(0, fixedCount), floor.slice(0, fixedCount)) === 0;
        return keepsFixedParts && compareVersionNumbers(parts, floor) >= 0;
    };
    const wanted = `${version} with rollForward ${policy}`;
    return [{ name: "dotnet", text: wanted, install: version, choices: [{ accepts }], line }];
}
/** Major, minor, feature band and patch. In 8.0.404 the feature band is 4 and the patch is 04. */
function parseSdkVersion(version) {
    const [major = 0, minor = 0, bandAndPatch = 0] = parseVersionNumbers(version);
    return [major, minor, Math.floor(bandAndPatch / 100), bandAndPatch % 100];
}
