import { makeId } from "../report/ids.js";
import { clusterRemedies } from "../report/remedies.js";
import { findKnownTool } from "../tools/known/index.js";
import { keepStart, shortenToLine, stripControlCodes } from "../wording/shorten.js";
const MAX_SENTENCE_LENGTH = 1000;
const MAX_SNIPPET_LENGTH = 2000;
/** A description is a sentence, which a blank line and a snippet may follow. */
export function splitDescription({ description }) {
    const text = stripControlCodes(keepStart(description, MAX_SENTENCE_LENGTH + MAX_SNIPPET_LENGTH)).trim();
    const [sentence = "", ...paragraphs] = text.split("\n\n");
    return {
        sentence: shortenToLine(sentence, MAX_SENTENCE_LENGTH),
        snippet: keepStart(paragraphs.join("\n\n"), MAX_SNIPPET_LENGTH) || undefined,
    };
}
/** Each remedy's command once. One that installs a program comes before those that call it, as node before npm. */
export function listCommandsInOrder(checks) {
    const clusters = clusterRemedies(checks);
    const providerIds = new Set(clusters.flatMap(({ command }) => listProviderIds(command)));
    const providers = clusters.filter(({ checkIds }) => checkIds.some((id) => providerIds.has(id)));
    return [...new Set([...providers, ...clusters])].map(({ command }) => command);
}
/** The ids of the checks that would report the command's program, or the tool that ships it, as missing. */
function listProviderIds(command) {
    const program = /^(?:sudo )?([\w+.-]{1,40}) /.exec(command)?.[1];
    if (!program)
        return [];
    const names = [program, findKnownTool(program)?.comesWith ?? program];
    return names.flatMap((name) => ["tool", "pin", "need"].map((prefix) => makeId(prefix, name)));
}
