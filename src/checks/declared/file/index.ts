import { getErrorMessage } from "../../../errors.js";
import { toPathFromRoot } from "../../../host/paths.js";
import { createRemedy } from "../../../report/remedies.js";
import { formatCount, formatList, formatLocation, formatNumber } from "../../../wording/phrases.js";
import { shortenToLine } from "../../../wording/shorten.js";
import type { Outcome } from "../../check.js";
import { listField, textField } from "../fields.js";
import { defineKind } from "../kind.js";
import { MOST_FINDINGS, type Problem } from "./content.js";
import { forbiddenRule, requiredRule } from "./rule.js";
import { expand, search } from "./search.js";

const ADVICE: Record<Problem["cause"], string> = {
  absent: "Check out or create the file before this step, or correct its path",
  glob: "Narrow the glob, so that it has few wildcards and enters only folders that can be read",
  unreadable: "Name only regular files that can be read, or test this one with a command check",
  pattern: "Simplify the pattern, since nested repeats such as (a+)+ may never finish, or raise the timeout",
  content: "Edit the file to meet the check, or update the check if the change was meant",
};

export const fileKind = defineKind(
  "file",
  {
    file: listField(textField)
      .refine((patterns) => patterns.length > 0, "expected a path or a glob")
      .describe("A path that must exist, a glob that must match, or a list of them. A leading ! leaves files out."),
    contains: listField(requiredRule).optional().describe("What each file must hold: literal text, or { regex }."),
    forbids: listField(forbiddenRule).optional().describe("What no file may hold: literal text, or { regex }."),
    frontmatter: listField(textField).optional().describe("The keys that each file's YAML front matter must have."),
  },
  ({ file: patterns, contains = [], forbids = [], frontmatter }, context) => {
    const title = shortenToLine(formatList(patterns, 3), 120);
    const demands = [
      ...(contains.length > 0 ? [formatCount(contains.length, "required term")] : []),
      ...(forbids.length > 0 ? ["nothing forbidden"] : []),
      ...(frontmatter ? ["its front matter"] : []),
    ].join(", ");
    return {
      title,
      scope: "repository",
      wanted: demands || "exists",
      async probe(host, signal) {
        const { paths, problems } = await expand(host, patterns, context, signal);
        const files = paths.length;
        let searched = 0;
        let failing = 0;
        const results = demands ? search(host, paths, { contains, forbids, frontmatter }, context, signal) : [];
        for await (const found of results) {
          searched++;
          if (found.length > 0) failing++;
          if (problems.length <= MOST_FINDINGS) problems.push(...found.slice(0, MOST_FINDINGS + 1));
        }
        const evidence = { files, ...(failing > 0 && { failing }) };
        if (demands && searched < files && !problems.some(({ cause }) => cause === "pattern")) {
          const words = `was searched in only ${formatNumber(searched)} of ${formatCount(files, "file")}: ${getErrorMessage(signal.reason)}`;
          const advice = createRemedy("local-write", "Narrow the glob, or give this check a longer timeout");
          const findings = problems.slice(0, MOST_FINDINGS).map(describe);
          return { status: "error", detail: `${title} ${words}`, evidence, findings, remedy: advice };
        }
        const [first] = problems;
        if (first) return { ...failure(first, problems, failing), evidence };
        const [only] = paths;
        const subject =
          only && files === 1 ? toPathFromRoot(host, context.root, only) : `each of ${formatCount(files, "file")}`;
        return { status: "ok", detail: `${subject} ${demands ? `has ${demands}` : "exists"}`, evidence };
      },
    };
  },
);

function failure(first: Problem, problems: Problem[], failing: number): Outcome {
  // An unfinished search matters most, and a line is the best place for an annotation.
  const lead = problems.find(({ cause }) => cause === "pattern") ?? problems.find(({ line }) => line) ?? first;
  const cut = problems.length > MOST_FINDINGS;
  const total = cut ? `more than ${MOST_FINDINGS} problems` : formatCount(problems.length, "problem");
  const others = problems.length > 1 ? ` (${total}${failing > 1 ? ` in ${formatCount(failing, "file")}` : ""})` : "";
  return {
    status: "error",
    detail: describe(lead) + others,
    findings: problems.length > 1 ? problems.slice(0, MOST_FINDINGS).map(describe) : [],
    location: ["absent", "glob"].includes(lead.cause)
      ? undefined
      : { file: lead.file, ...(lead.line && { line: lead.line }) },
    remedy: createRemedy("local-write", ADVICE[lead.cause]),
  };
}

const describe = ({ file, line, words }: Problem) => `${formatLocation(shortenToLine(file), line)} ${words}`;
