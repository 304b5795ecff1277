import type { Check } from "../checks/check.js";
import type { Env } from "../host/types.js";
import type { OptionSource } from "../options/parse.js";
import { type OptionKey, type OptionKeyWith, type OptionTable, type OptionValue } from "../options/table.js";
type CamelCase<Name extends string> = Name extends `${infer First}-${infer Rest}` ? `${First}${Capitalize<CamelCase<Rest>>}` : Name;
/** How a caller writes a value of each kind. */
interface LibraryValues<Key extends OptionKey> {
    switch: boolean;
    text: string;
    /** Such as `500ms` or `10s`. */
    duration: string;
    choice: OptionValue<Key>;
    list: string | readonly string[];
    ids: string | readonly string[];
}
/** These mean the same as the action's inputs of the same names. */
type SharedOptions = {
    [Key in OptionKeyWith<{
        library: true;
    }> as CamelCase<OptionTable[Key]["name"]>]?: LibraryValues<Key>[OptionTable[Key]["type"]["kind"]];
};
export interface DoctorOptions extends SharedOptions {
    /** The caller's own checks, which run after the built-in and declared ones. */
    checks?: readonly Check[];
    cwd?: string;
    /** In place of `process.env`. */
    env?: Env;
    /** Cancels the run. The report then has the exit code 130. */
    signal?: AbortSignal;
}
/** A misspelt `require` would otherwise demand nothing, and pass. */
export declare function rejectUnknownKeys(options: DoctorOptions): void;
/** Gives a caller's options as text, in which form the inputs and flags also arrive. */
export declare function toOptionSource(options: DoctorOptions): OptionSource;
export {};
