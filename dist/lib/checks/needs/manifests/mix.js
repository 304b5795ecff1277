import { blankComments } from "../../../parsing/source-code.js";
import { getLineAt } from "../../../parsing/text-error.js";
import { createRangeEntry, translateConstraints } from "./ranges.js";
const ELIXIR = {
    opener: /#|"""|'''|"/g,
    describe(opener) {
        if (opener === "#")
            return { closer: "\n" };
        return { closer: opener, isKept: opener === '"' };
    },
};
/** The project's `elixir:` key, with a string or the name of a module attribute. */
const ELIXIR_KEY = /(?<![\w:])elixir:\s{1,100}(?:"([^"\n]{1,200})"|@(\w{1,100}))\s{0,100}[,\]]/;
/** The Elixir that a mix.exs asks for. A requirement that the file computes is passed over. */
export function readMixExs(text) {
    const code = blankComments(text, ELIXIR);
    const key = ELIXIR_KEY.exec(code);
    const attribute = key?.[2];
    const definition = attribute ? new RegExp(`@${attribute} "([^"\\n]{1,200})" {0,200}$`, "m").exec(code) : key;
    const requirement = definition?.[1];
    if (!definition || !requirement || requirement.includes("#{"))
        return [];
    const alternatives = requirement.split(" or ").map((alternative) => translateConstraints(alternative.split(" and ")));
    return [createRangeEntry("elixir", requirement, alternatives.join(" || "), getLineAt(text, definition.index))];
}
