export interface ValueType<Value, Kind extends ValueKind = ValueKind> {
    /** Decides how the value is written as a flag, in the library and in the config file. */
    kind: Kind;
    /** The words that it allows, if they are a fixed set. */
    choices?: readonly string[];
    read(text: string, option: OptionUse): Value;
}
export type ValueKind = "switch" | "text" | "duration" | "choice" | "list" | "ids";
export interface OptionUse {
    /** What the user calls the option, such as `--require`. */
    name: string;
    /** Throws the usage error for this option. */
    reject(problem: string): never;
}
/** An id or a glob, with where it was written, since only the plan can tell that it is a typo. */
export interface Selector {
    pattern: string;
    where: string;
    origin: "option" | "config";
}
export declare const plainText: ValueType<string, "text">;
export declare const onOrOff: ValueType<boolean, "switch">;
export declare const duration: ValueType<number, "duration">;
export declare const lineList: ValueType<string[], "list">;
export declare const selectorList: ValueType<Selector[] | undefined, "ids">;
/** A type whose `parse` gives undefined for bad text. `expected` completes the message `"x" is not …`. */
export declare function defineValueType<Value, Kind extends ValueKind>(kind: Kind, parse: (text: string) => Value | undefined, expected: string): ValueType<Value, Kind>;
export declare function defineChoiceType<const Choice extends string>(choices: readonly Choice[]): ValueType<Choice, "choice">;
export declare function defineChoiceListType<const Choice extends string>(choices: readonly Choice[]): ValueType<Choice[] | undefined, "list">;
export declare function parseSwitch(text: string): boolean | undefined;
export declare function parseCount(text: string): number | undefined;
/** Undefined for a list that holds only comments, which is the same as none being given. */
export declare function splitWords(text: string): string[] | undefined;
