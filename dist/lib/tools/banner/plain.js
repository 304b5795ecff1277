const NAME_AND_NUMBER = /^(?:(?:GNU |Apache )?([\w+-]+) (?:version |\([^()]*\) )?)?v?(\d{1,14}\.\d{1,14}(?:\.\d{1,14})?)(?: \([^()]*\))?$/;
/** Debian's MinGW compilers give one number and their thread model, and some a date after it: `12-win32`. */
const MINGW_BANNER = /^\S+ \(GCC\) (\d[\d.]{0,20}-(?:win32|posix))\b/;
/**
 * The version where output opens with nothing but the tool's name and a number, or is only a number. Most tools answer
 * so. Scoring would agree, but compiling its patterns takes longer than most tools take to answer.
 */
export function readPlainVersion(lines, spellings) {
    const [line = "", ...laterLines] = lines.filter(Boolean);
    const [, name, number] = NAME_AND_NUMBER.exec(line) ?? [];
    const isOwn = name === undefined ? laterLines.length === 0 : spellings.includes(name.toLowerCase());
    const version = (isOwn && number) || MINGW_BANNER.exec(line)?.[1];
    return version ? { version, line } : undefined;
}
