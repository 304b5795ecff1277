import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { Grouping, Logical, Unary } from "@actions/expressions/ast";
import { TokenType } from "@actions/expressions/lexer";
import { truthy } from "@actions/expressions/result";
import { isKnown, UNKNOWN } from "./unknown.js";
const CONTEXT_NAMES = "github env vars job jobs steps runner secrets strategy matrix needs inputs".split(" ");
const MAX_TEXT_LENGTH = 1024 * 1024;
/** The question is what a job needs in order to pass, so no step has failed. */
const STATUSES = { success: true, always: true, failure: false, cancelled: false };
const STATUS_FUNCTIONS = new Map(Object.entries(STATUSES).map(([name, result]) => {
    return [name, { name, minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(result) }];
}));
/** Whether an `if` holds, or undefined if that depends on something unknown. */
export function evaluateCondition(condition, contexts) {
    const [before, expression, after, ...others] = splitTemplate(condition.trim());
    if (expression !== undefined && (before || after || others.length > 0))
        return undefined;
    return unlessUnknown(() => decide(parseExpression(expression ?? condition), contexts));
}
/** Fills in each `${{ }}`. `sourceLines` gives, for each line of the result, its line in the template, from 0. */
export function interpolate(template, contexts) {
    let text = "";
    let sourceLine = 0;
    const sourceLines = [0];
    for (const [index, piece] of splitTemplate(template).entries()) {
        const isExpression = index % 2 === 1;
        const value = isExpression ? unlessUnknown(() => evaluate(parseExpression(piece), contexts).coerceString()) : piece;
        text += value ?? UNKNOWN;
        if (text.length > MAX_TEXT_LENGTH)
            throw new Error("its expressions give more than 1 MiB of text");
        for (const _ of value?.matchAll(/\n/g) ?? [])
            sourceLines.push(isExpression ? sourceLine : ++sourceLine);
        if (isExpression)
            sourceLine += piece.split("\n").length - 1;
    }
    return { text, sourceLines };
}
export function interpolateAll(templates, contexts) {
    return Object.fromEntries(Object.entries(templates).map(([name, text]) => [name, interpolate(text, contexts).text]));
}
/** Plain text and expressions by turns. A `}}` inside an expression's string does not end it. */
function splitTemplate(template) {
    const pieces = [];
    let position = 0;
    for (let start = template.indexOf("${{"); start >= 0; start = template.indexOf("${{", position)) {
        let end = start + 3;
        for (let isQuoted = false; end < template.length && (isQuoted || !template.startsWith("}}", end)); end++) {
            if (template[end] === "'")
                isQuoted = !isQuoted;
        }
        pieces.push(template.slice(position, start), template.slice(start + 3, end));
        position = end + 2;
    }
    return [...pieces, template.slice(position)];
}
function parseExpression(text) {
    return new Parser(new Lexer(text).lex().tokens, CONTEXT_NAMES, [...STATUS_FUNCTIONS.values()]).parse();
}
/** One false operand decides an `&&` even if the others are unknown, and one true operand an `||`. */
function decide(expression, contexts) {
    if (expression instanceof Grouping)
        return decide(expression.group, contexts);
    if (expression instanceof Unary) {
        const operand = decide(expression.expr, contexts);
        return operand === undefined ? undefined : !operand;
    }
    if (!(expression instanceof Logical))
        return unlessUnknown(() => truthy(evaluate(expression, contexts)));
    const deciding = expression.operator.type === TokenType.OR;
    const operands = expression.args.map((operand) => decide(operand, contexts));
    if (operands.includes(deciding))
        return deciding;
    return operands.includes(undefined) ? undefined : !deciding;
}
function evaluate(expression, contexts) {
    return new BoundedEvaluator(expression, new PartlyKnown(contexts), STATUS_FUNCTIONS).evaluate();
}
/** An unknown name throws, and so does syntax that is newer than the library. */
function unlessUnknown(compute) {
    try {
        return compute();
    }
    catch {
        return undefined;
    }
}
class PartlyKnown extends data.Dictionary {
    #members;
    constructor(members) {
        super();
        this.#members = members;
    }
    get(name) {
        const [key, value] = Object.entries(this.#members).find(([key]) => key.toLowerCase() === name.toLowerCase()) ?? [];
        if (value === undefined || (typeof value === "string" && !isKnown(value)))
            throw new Error(`${name} is unknown`);
        if (typeof value === "object" && key !== "matrix")
            return new PartlyKnown(value);
        return JSON.parse(JSON.stringify(value), data.reviver);
    }
    values() {
        throw new Error("not every member is known");
    }
    pairs() {
        return this.values();
    }
}
/** Nested calls of `format` could multiply a text without end. */
class BoundedEvaluator extends Evaluator {
    visitFunctionCall(call) {
        const result = super.visitFunctionCall(call);
        if (result.coerceString().length > MAX_TEXT_LENGTH)
            throw new Error("the text is too long");
        return result;
    }
}
