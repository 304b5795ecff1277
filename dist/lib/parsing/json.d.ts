export type JsonObject = Record<string, unknown>;
export declare function isObject(value: unknown): value is JsonObject;
/** The value that `text` holds, or undefined if it is not JSON. */
export declare function tryParseJson(text: string): unknown;
/** A document as every format prints it: two-space indentation and a final newline. */
export declare function formatJson(value: unknown): string;
/** A member under a name from outside, which may be `constructor` or `__proto__`. */
export declare function getOwn<T>(object: Readonly<Record<string, T>> | undefined, key: string): T | undefined;
/** An object, or an empty one in place of anything else. */
export declare function asObject(value: unknown): JsonObject;
