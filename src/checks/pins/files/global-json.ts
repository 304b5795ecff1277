import { isObject } from "../../../parsing/json.js";
import { compareVersionNumbers, parseVersionNumbers } from "../../../parsing/version-numbers.js";
import { type Entry, entry } from "../pin.js";
import { readJson } from "./json.js";

/** How many of major, minor, feature band and patch each policy holds fixed. None ever takes an older SDK. */
const FIXED_PARTS = new Map(
  Object.entries({
    disable: 4,
    patch: 3,
    latestpatch: 3,
    feature: 2,
    latestfeature: 2,
    minor: 1,
    latestminor: 1,
    major: 0,
    latestmajor: 0,
  }),
);

export function readGlobalJson(text: string): Promise<Entry[]> {
  return readJson(text, { comments: true }, ({ sdk }, lineOf) => {
    const version = isObject(sdk) ? sdk.version : undefined;
    if (!isObject(sdk) || version === undefined || version === null) return [];
    const line = lineOf("sdk", "version");
    if (typeof version !== "string" || !/^\d+\.\d+\.\d+([-+][\w.+-]+)?$/.test(version))
      return [{ fault: 'sdk.version must be a full version in quotes, such as "8.0.100"', line }];
    const policy = sdk.rollForward ?? "patch";
    const fixed = typeof policy === "string" ? FIXED_PARTS.get(policy.toLowerCase()) : undefined;
    if (fixed === undefined)
      return [{ fault: "sdk.rollForward must be a policy such as latestFeature", line: lineOf("sdk", "rollForward") }];
    const least = partsOf(version);
    const accepts = (found: string) => {
      const parts = partsOf(found);
      return (
        compareVersionNumbers(parts, least) >= 0 &&
        compareVersionNumbers(parts.slice(0, fixed), least.slice(0, fixed)) === 0
      );
    };
    return [entry("dotnet", `${version} with rollForward ${policy}`, { accepts }, line)];
  });
}

/** In 8.0.404 the feature band is 4 and the patch is 04. */
function partsOf(version: string): number[] {
  const [major = 0, minor = 0, last = 0] = parseVersionNumbers(version);
  return [major, minor, Math.floor(last / 100), last % 100];
}
