import { findKnownTool } from "../../tools/known/index.js";
import { EXHAUSTION, leadsTo } from "../rules/index.js";
import { findHost } from "../rules/subjects.js";
import { type ClassifiedLine, isAlarming, type MachineMatch } from "./classify.js";
import { wasSurvived } from "./survived.js";

export type MachineLine = ClassifiedLine & { machine: MachineMatch };

/** Only the last faults of a step are weighed, which bounds the time. */
const MOST_FAULTS = 200;
/** Messages this close together are taken to be about one event. */
const SAME_EVENT = 40;
const LONGEST_TEST_REPORT = 40;
/** A stack frame in a test, or an error as pytest, Go or Rust report a test's. */
const FRAME_IN_A_TEST =
  /^\s*(?:at |# |❯ |File ").{0,300}(?:[._](?:test|spec)\.\w+:\d|Tests?\.(?:java|kt|cs)\b|\/test_\w+\.py")|^E {3}|^\s*\w+_test\.go:\d+: |^thread '(?:\S*::|test_)\S+'.{0,12} panicked/;
/** Tests reach these on purpose, or on their own machine. */
const TEST_HOST = /^[\d.]+$|example|localhost|\b(?:test|invalid|local|fake|foo)\b|exist/;

/**
 * The line that puts the failure down to the machine, if there is one. Where the project's code was rejected too, the
 * machine's fault must account for that, since blaming the machine wrongly is the worse mistake.
 */
export function findMachineLine(lines: readonly ClassifiedLine[]): MachineLine | undefined {
  const matched = lines.filter((line): line is MachineLine => line.machine !== undefined);
  const reported = matched.filter(isReported).slice(-MOST_FAULTS);
  const faults = reported.filter(({ machine }) => machine.rule.strength !== "hint");
  const isTestRun = lines.some(({ message }) => FRAME_IN_A_TEST.test(message));
  const fatal = faults.filter((line) => !wasSurvived(line, lines) && (!isTestRun || holdsInTests(line)));

  const errors = lines.filter((line) => line.code === "error" && !isAccountedFor(line, faults));
  const hasFailedTest = lines.some(({ code }) => code === "test" || code === "assertion" || code === "tally");
  if (errors.length > 0) return chooseRoot(fatal.filter((line) => outweighsErrors(line, errors)));
  if (hasFailedTest) return chooseRoot(findTestFaults(faults, fatal, lines));

  const lastCrash = lines.findLast((line) => line.code === "crash" && !isAccountedFor(line, faults));
  if (lastCrash) return chooseRoot(fatal.filter((line) => line.index > lastCrash.index || isExhaustion(line)));
  if (fatal.length > 0) return chooseRoot(fatal);
  if (isTestRun || lines.some(({ code }) => code === "rejection")) return undefined;

  const hints = reported.filter(
    (line) => line.machine.rule.strength === "hint" && isComplaint(line, lines) && !wasSurvived(line, lines),
  );
  return chooseRoot(hints) ?? matched.findLast((line) => line.voice === "aside" && isLastWord(line, lines));
}

function isReported(line: MachineLine): boolean {
  if (line.voice === "actual") return isExhaustion(line);
  return line.voice === "report" || line.machine.rule.isWarning === true;
}

/** Tests provoke refusals, denials and HTTP errors, but seldom a fault of the toolchain or of a real host. */
function holdsInTests({ message, machine: { cause, rule, subject } }: MachineLine): boolean {
  if (rule.strength === "firm") return true;
  if (cause === "network") return !TEST_HOST.test(findHost(message) ?? "localhost");
  if (cause === "credentials") return subject !== undefined && /^[A-Z_\d]+$/.test(subject);
  if (cause === "missing-tool") return subject !== undefined && findKnownTool(subject) !== undefined;
  return cause === "missing-library";
}

/** General wording is only believed in a line that speaks of a failure, or beside one, or at the very end. */
function isComplaint({ index }: ClassifiedLine, lines: readonly ClassifiedLine[]): boolean {
  const isLast = lines.slice(index + 1, index + 3).every(({ message }) => /exit code/.test(message));
  return isLast || lines.slice(Math.max(0, index - 1), index + 1).some(({ text }) => isAlarming(text));
}

function isExhaustion({ machine }: MachineLine): boolean {
  return EXHAUSTION.includes(machine.cause);
}

/** A compiler's error that is itself the machine's fault, or that comes of a missing part or a wrong version. */
function isAccountedFor(error: ClassifiedLine, faults: readonly MachineLine[]): boolean {
  if (error.machine && error.machine.rule.strength !== "hint" && isReported({ ...error, machine: error.machine }))
    return true;
  return faults.some(({ index, machine }) => {
    const isAboutTheToolchain = machine.cause === "tool-version" || machine.cause === "missing-library";
    return isAboutTheToolchain && index > error.index && index - error.index <= 2;
  });
}

function outweighsErrors(line: MachineLine, errors: readonly ClassifiedLine[]): boolean {
  const [first] = errors;
  if (!first) return true;
  // When the first error is the toolchain's, the compiler's later ones follow from it.
  const isFirstError = line.index < first.index && line.code === "error" && line.machine.rule.strength === "firm";
  // Go lists what it could not compile, and then notes that the module wants a newer Go.
  const linesAfterLast = line.index - (errors.at(-1) ?? first).index;
  const isClosingNote =
    line.machine.cause === "tool-version" && line.voice === "aside" && linesAfterLast > 0 && linesAfterLast <= 4;
  return isFirstError || isClosingNote || (isExhaustion(line) && line.index < first.index + SAME_EVENT);
}

/** The faults that are themselves why tests failed, unless another test failed on a plain assertion. */
function findTestFaults(
  faults: readonly MachineLine[],
  fatal: readonly MachineLine[],
  lines: readonly ClassifiedLine[],
) {
  const inReports = faults.filter(holdsInTests).filter((line) => isInTestReport(line, lines));
  const plainAssertions = lines.filter(
    ({ code, index }) =>
      code === "assertion" && !inReports.some((line) => line.index >= index - 1 && line.index <= index + 4),
  );
  if (plainAssertions.length * 3 > inReports.length) return [];
  if (inReports.length > 0) return inReports;
  // A process that runs out of something takes its tests with it, and the runner then lists them as failed.
  return fatal.filter((line) => isExhaustion(line) && holdsInTests(line));
}

function isInTestReport(line: MachineLine, lines: readonly ClassifiedLine[]): boolean {
  if (line.voice === "actual") return !isExpectedNearby(line, lines);
  if (line.code === "test" || line.code === "assertion" || /^E {2,}/.test(line.message)) return true;
  const before = lines.slice(Math.max(0, line.index - LONGEST_TEST_REPORT), line.index);
  const opening = before.findLast(({ code, voice }) => code === "test" || code === "tally" || voice === "passed");
  if (opening?.code === "test") return true;
  // Go, and Rust without capture, print a test's error before they say that it failed.
  const after = lines.slice(line.index + 1, line.index + 6);
  const closing = after.find(({ code, voice }) => code === "test" || code === "tally" || voice === "passed");
  return closing !== undefined && /^\s*(?:--- )?FAIL\b(?! +\S+\.[jt]sx?\b)/.test(closing.message);
}

/** A test that expects a message about running out is about that message, whatever it got. */
function isExpectedNearby(line: MachineLine, lines: readonly ClassifiedLine[]): boolean {
  const nearby = lines.slice(Math.max(0, line.index - 3), line.index + 4);
  return nearby.some(
    ({ voice, message }) =>
      voice === "quoted" &&
      /^\W*(?:E\s+)?(?:expected|want).*(?:space|ENOSPC|disk|memory|EMFILE|too many)/i.test(message),
  );
}

/** A warning decides only when the step said nothing after it. */
function isLastWord(line: ClassifiedLine, lines: readonly ClassifiedLine[]): boolean {
  const after = lines.slice(line.index + 1, line.index + 5);
  return (
    after.length < 4 && after.every(({ voice, message }) => voice === "aside" || /exit (?:code|status)/.test(message))
  );
}

/** The last fault, or one shortly before it that leads to it. Of several of one cause, the first with a subject. */
function chooseRoot(faults: readonly MachineLine[]): MachineLine | undefined {
  const last = faults.at(-1);
  if (!last) return undefined;
  const related = faults.filter((line) => isExhaustion(line) || last.index - line.index <= SAME_EVENT);
  let { cause } = last.machine;
  for (const { machine } of related.toReversed()) if (leadsTo(machine.cause, cause)) cause = machine.cause;
  const ofCause = related.filter(({ machine }) => machine.cause === cause);
  // Of two programs that were not found, the step survived the first.
  if (cause === "missing-tool") return ofCause.findLast(({ machine }) => machine.subject) ?? ofCause.at(-1);
  return ofCause.find(({ machine }) => machine.subject) ?? ofCause[0];
}
