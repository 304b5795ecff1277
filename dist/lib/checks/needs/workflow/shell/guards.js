const IN_BRANCH = "it is called only under a condition";
export const TOLERATED = "the script goes on if it fails";
/** Commands that are run for their answer, so that what follows `&&` is a branch. */
const QUESTIONS = new Set(["test", "[", "command", "which", "type", "hash", "grep", "false"]);
/** Why what is inside a piece of syntax may not run, or may fail without harm. */
export function findGuard(node) {
    switch (node.type) {
        case "Statement":
            return node.background ? "it runs in the background" : undefined;
        case "Pipeline":
            return node.prefixes.some(({ type }) => type === "Negation") ? TOLERATED : undefined;
        case "For":
            return node.wordlist?.some(({ parts }) => !parts) ? undefined : IN_BRANCH;
        case "If":
        case "Case":
        case "While":
        case "Select":
        case "ArithmeticFor":
        case "Coproc":
        case "TestCommand":
        case "ParameterExpansion":
            return IN_BRANCH;
        default:
            return undefined;
    }
}
/** For each command of `a && b || c`, why it may not run or may fail without harm. */
export function findListGuards({ commands, operators }) {
    const lastAlternative = operators.lastIndexOf("||");
    const isTolerant = lastAlternative >= 0 && !alwaysFails(commands.at(-1));
    let isInBranch = false;
    return commands.map((command, index) => {
        const isBranch = isInBranch;
        isInBranch ||= operators[index] === "||" || isQuestion(command);
        if (isBranch)
            return IN_BRANCH;
        // In `a || b || exit 1`, only the failure of both is fatal.
        const hasAlternative = operators[index] === "||" && index < lastAlternative;
        return index <= lastAlternative && (isTolerant || hasAlternative) ? TOLERATED : undefined;
    });
}
/** Whether a command throws its error messages away, which shows that its author expects it to fail at times. */
export function hidesErrors({ redirects }) {
    return redirects.some((redirect) => {
        if (redirect.type !== "Redirect" || redirect.target?.value !== "/dev/null")
            return false;
        return (redirect.operator === "&>" || (redirect.descriptor?.type === "FileDescriptor" && redirect.descriptor.value === 2));
    });
}
function isQuestion(node) {
    switch (node?.type) {
        case "Command":
            return QUESTIONS.has(node.name?.value ?? "") || hidesErrors(node) || node.name?.parts !== undefined;
        case "Pipeline":
            return node.prefixes.some(({ type }) => type === "Negation") || isQuestion(node.commands.at(-1));
        default:
            return true;
    }
}
function alwaysFails(node) {
    switch (node?.type) {
        case "Command":
            return node.name?.value === "false" || (node.name?.value === "exit" && /^[1-9]/.test(node.args[0]?.text ?? ""));
        case "Statement":
            return alwaysFails(node.command);
        case "AndOr":
            return !node.operators.includes("||") && alwaysFails(node.commands.at(-1));
        case "BraceGroup":
        case "Subshell":
            return alwaysFails(node.body.commands.at(-1));
        default:
            return false;
    }
}
