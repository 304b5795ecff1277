import { blankComments } from "./source-code.js";
import { getLineAt } from "./text-error.js";
const HCL = {
    opener: /#|\/\/|\/\*|"|<<-?\w{1,100}\n/g,
    describe(opener) {
        if (opener === '"')
            return { closer: '"', isKept: true };
        if (opener === "/*")
            return { closer: "*/" };
        if (opener.startsWith("<<"))
            return { closer: `${opener.replace(/\W/g, "")}\n` };
        return { closer: "\n" };
    },
};
const TERRAFORM_BLOCK = /^[ \t]*terraform[ \t]*\{|"terraform"\s{0,20}:/m;
const REQUIRED_VERSION = /(?<![\w-])required_version"?[ \t]{0,100}[=:]\s{0,100}"([^"\n]{1,200})"/;
/** The `required_version` of a `.tf` or `.tf.json` file. Terraform allows only a literal there. */
export function findRequiredVersion(source) {
    if (!source.includes("required_version"))
        return undefined;
    const code = blankComments(source, HCL);
    const blockStart = code.search(TERRAFORM_BLOCK);
    const match = blockStart < 0 ? null : REQUIRED_VERSION.exec(code.slice(blockStart));
    if (!match?.[1])
        return undefined;
    return { constraint: match[1], line: getLineAt(source, blockStart + match.index) };
}
