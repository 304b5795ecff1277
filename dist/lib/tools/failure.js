import { keepStart, stripControlCodes } from "../wording/shorten.js";
const MAX_SEARCHED_CHARACTERS = 8000;
/** A version manager answers in the tool's place. Many exit with 1, as a tool does that only rejects a flag. */
const EMPTY_SHIM_SIGNS = [
    /^(?:py|rb|nod|go|j)env: (?:version .{1,100} is not installed|\S{1,100}: command not found)/m,
    /^No (?:preset version installed|version (?:is )?set) for command/m,
    /^(?:mise ERROR|Volta error)/m,
    /^error: (?:rustup could not choose|toolchain '\S{1,100}' is not installed|'\S{1,100}' is not installed for the)/m,
    /Network access disabled by the environment|^xcrun: error: |^xcode-select: (?:error|note): /m,
];
/** The program never got as far as its arguments. */
const LOAD_FAILURE_SIGNS = [
    // The system's loader.
    /error while loading shared libraries|symbol lookup error|^Error (?:loading shared library|relocating) /m,
    /version [`'][\w.]{1,40}' not found|^dyld(?:\[\d+\])?: |^qemu-\w{1,20}: Could not open|^rosetta error/m,
    /Exec format error|Bad CPU type|cannot execute binary file|bad interpreter/,
    // A shell.
    /: (?:line )?\d{1,6}: syntax error/i,
    // Python, Node, Ruby and Perl.
    /^(?:ModuleNotFound|Import|Syntax|Indentation)Error\b|^Fatal Python error|: No module named |can't open file '/m,
    /\b(?:PackageNotFoundError|DistributionNotFound)\b/,
    /^Error: Cannot find module|\bERR_(?:MODULE_NOT_FOUND|REQUIRE_ESM|DLOPEN_FAILED)\b/m,
    /\((?:LoadError|SyntaxError|Gem::\w{1,40}|Bundler::GemNotFound)\)/,
    /^Can't locate \S{1,200} in @INC|compilation aborted|due to compilation errors/m,
    // Java, PHP and .NET.
    /UnsupportedClassVersionError|NoClassDefFoundError|Could not find or load main class|Unable to access jarfile/,
    /Could not create the Java Virtual Machine|JAVA_HOME.{0,80}(?:not defined correctly|invalid directory)/,
    /^(?:PHP )?(?:Fatal|Parse) error: .{0,500} on line \d|^You must install (?:or update )?\.NET/m,
];
/** An exception that nothing caught: Python's, Node's, Java's, .NET's, Go's and Rust's. */
const UNCAUGHT_ERROR = /^(?:Traceback \(most recent call last\)|Node\.js v\d|Exception in thread |Unhandled exception\. |panic: |thread '.{1,80} panicked at )/m;
/** A script that takes `--version` for a file, or looks for more arguments, only rejects the flag in its own way. */
const ABOUT_ARGUMENTS = /--version|\busage:|\bargv\b|IndexError|IndexOutOf|index out of|unknown (?:option|flag)/i;
/** What a failed command printed, as plain text and without the stack frames, which say nothing to its user. */
export function getComplaint({ output }) {
    const [message = ""] = getPlainStart(output).split(/^stack backtrace:/im, 1);
    return message.replace(/^[ \t]{1,8}(?:at |from |File ").*\n?/gm, "");
}
/** Whether the output of a failed command shows that the program cannot run at all, whatever it is asked. */
export function showsCrash({ output }) {
    const text = getPlainStart(output);
    if ([...EMPTY_SHIM_SIGNS, ...LOAD_FAILURE_SIGNS].some((sign) => sign.test(text)))
        return true;
    return UNCAUGHT_ERROR.test(text) && !ABOUT_ARGUMENTS.test(text);
}
/**
 * A file that the system cannot execute is handed to the shell, which fails on its first line. A real script cannot
 * fail there, since that line is its `#!`.
 */
export function wasReadAsScript({ stderr }, path) {
    const text = getPlainStart(stderr);
    return text.includes(`${path}: 1: `) || text.includes(`${path}: line 1: `);
}
/** Whether Docker, Git or Cargo answered that it has no such subcommand. */
export function showsMissingPlugin({ output }) {
    const sign = /is not a (?:docker|git) command|unknown command:? "?(?:docker )?(?:compose|buildx)|^error: no such (?:sub)?command|looking up compose provider failed|^error: 'cargo-[\w.]{1,20}' is not installed for the/m;
    return sign.test(getPlainStart(output));
}
function getPlainStart(output) {
    return stripControlCodes(keepStart(output, MAX_SEARCHED_CHARACTERS));
}
