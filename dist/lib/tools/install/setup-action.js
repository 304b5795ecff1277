import { getFileName, getProjectFolder } from "./request.js";
import { padVersion } from "./wanted.js";
export const UNIX = ["linux", "macos"];
export const spellWithThreeNumbers = (version) => padVersion(version);
export const spellTag = (version) => `v${padVersion(version)}`;
export const spellWithMinor = (version) => padVersion(version, 2);
export const spellWildcard = (version) => (version.split(".").length < 3 ? `${version}.x` : version);
/** For an action that takes the path of a file with one of these names. */
export function createPathReader(input, names, otherInputs) {
    return (file) => (names.includes(getFileName(file)) ? { [input]: file.path, ...otherInputs } : undefined);
}
/** For an action that finds a file with one of these names by itself, and takes its folder if that is not the root. */
export function createFolderReader(input, names) {
    return (file) => {
        if (!names.includes(getFileName(file)))
            return undefined;
        const folder = getProjectFolder(file);
        return folder ? { [input]: folder } : {};
    };
}
