export interface NumberRules {
    /** Read `1.8` as 8, in the range and in the version. */
    java?: boolean;
    /** Read `20914` as 2.9.14, in the range and in the version. */
    packed?: boolean;
    /** Use Python's rules even without a sign of them: there `>3.9` takes 3.9.1, and `<=3.12` does not take 3.12.1. */
    python?: boolean;
}
/**
 * The test for a range in npm's, Python's or Ruby's syntax. Undefined for any other text.
 * Only numbers are compared, so a pre-release counts as its release.
 */
export declare function parseNumberRange(text: string, rules?: NumberRules): ((version: string) => boolean) | undefined;
