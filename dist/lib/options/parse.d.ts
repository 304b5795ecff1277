import { DoctorError } from "../errors.js";
import { type CommandName } from "./commands.js";
import { type OptionKey, type OptionKeyWith, type OptionName, type OptionRow, type OptionValue } from "./table.js";
/** Where the options come from: the action's inputs, the CLI's flags or a call of the library. */
export interface OptionSource {
    /** Undefined or blank if it was not given. */
    get(option: OptionName): string | undefined;
    /** What the user calls it, for messages. */
    nameOf(option: OptionName): string;
}
/** The config file may also set these, so their defaults are applied only after it has been read. */
export type ConfigurableKey = OptionKeyWith<{
    config: true;
}>;
type AlwaysSetKey = Exclude<OptionKeyWith<{
    default: string;
}>, ConfigurableKey>;
export type Options = Pick<OptionSource, "nameOf"> & {
    [Key in AlwaysSetKey]: OptionValue<Key>;
} & {
    [Key in Exclude<OptionKey, AlwaysSetKey>]?: OptionValue<Key>;
};
/** A bad value is a usage error that names the option and says what is allowed. */
export declare function parseOptions(source: OptionSource): Options;
export declare function readDefault(row: OptionRow): unknown;
/** Throws for an option that asks for something that this command cannot do. `none` and `false` ask for nothing. */
export declare function rejectMisplacedOptions(command: CommandName, source: OptionSource): void;
export declare function createUsageError(optionName: string, problem: string): DoctorError;
export {};
