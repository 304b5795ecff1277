/** The leading numbers of a version: `v2.47.1.windows.1` gives 2, 47, 1. With `java`, `1.8.0_392` gives 8, 0, 392. */
export function parseVersionNumbers(version, java = false) {
    const digits = (java ? /\d+(?:[._]\d+){0,7}/ : /\d+(?:\.\d+){0,7}/).exec(version)?.[0];
    const numbers = digits?.split(/[._]/).map(Number) ?? [];
    return java && numbers[0] === 1 && numbers.length > 1 ? numbers.slice(1) : numbers;
}
/** Negative if `a` is older. A missing number counts as zero. */
export function compareVersionNumbers(a, b) {
    for (let i = 0; i < Math.max(a.length, b.length); i++) {
        const difference = (a[i] ?? 0) - (b[i] ?? 0);
        if (difference !== 0)
            return difference;
    }
    return 0;
}
export function isOlderVersion(version, other) {
    return compareVersionNumbers(parseVersionNumbers(version), parseVersionNumbers(other)) < 0;
}
