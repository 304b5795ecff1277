import { keepStart, stripControlCodes } from "../../wording/shorten.js";
import { type Names, startsWithName, withoutName, withoutOwnFolder } from "./names.js";

/** A line in which the tool may be stating its version. */
export interface Statement {
  line: string;
  /** How many lines came before it, warnings and notices apart. */
  rank: number;
  /** It follows usage text, an error or a version of `dev`, so that another name's number is not the tool's. */
  doubted: boolean;
}

/** No banner comes near these. They bound all the work that is done on a tool's output. */
const MOST_CHARACTERS = 65_536;
const MOST_LINES = 1000;
const LONGEST_LINE = 1000;

// These are for text in lower case. As one pattern that ignores case, they take several times as long to compile.
const FAILURE = [
  /\b(?:\w{0,30}(?:error|exception)|err|fatal|panic|fehler|erreur|errore?)\s?[:!\]]/,
  /^\W{0,9}(?:(?:\w+ )?error|fatal|traceback|usage|aufruf|utilisation|uso)\b|\busage:/,
  /\b(?:unknown|unrecogni[sz]ed|invalid|illegal|bad) (?:option|flag|argument|command)/,
  /^(?:options|flags|commands|examples?):|\bnot (?:been )?(?:found|installed)\b/,
];
const REMARK = [
  ...FAILURE,
  // Warnings and complaints.
  /warn(?:ing|ung)?\b|\bdeprecat|\b(?:notice|note|hint|tip|avertissement|attention|aviso)\b|警告/,
  /\b(?:not|cannot|unable|failed|missing|unsupported|incompatible|expected|no (?:such|version|longer))\b|n't\b/,
  /\b(?:requires?|required|needs?|must|minimum|please|try|ignoring|(?<!-)install|but|however|nicht|introuvable)\b/,
  // Offers of another version.
  /\b(?:available|latest|newer|newest|outdated|out of date|upgrad(?:e|ing)|updat(?:e|ing)|is out)\b/,
  /\byou\b(?!(?: are|'re) running)|\breleased!|\b(?:been|was|just|now) released\b(?! (?:on|under))/,
  /\b(?:new|next|neue|nouvelle|nueva|nova|nuova) (?:\w+ )?(?:versi|versão|release)|verfügbar|disponib/,
  /нов(?:ая|ой) верси|доступн|新版本|新しいバージョン|새 버전|dostępn|beschikbaar/,
  // Licences, which have versions too.
  /\bli[cz]en[csz]|\b(?:[al]?gpl|mpl)(?! [a-uw-z])/,
  // A wrapper's progress.
  /^\W{0,9}(?:\w+:? )?(?:download|install|load|fetch|prepar|resolv|compil|build|sync|switch|start|listen|connect)ing\b/,
  /^\W{0,9}picked up\b/,
];
/** A sentence that is wrapped here goes on in the next line. */
const UNFINISHED = /(?:\b(?:version|is|to|the|of|than|or|licen[cs]e)|,)$/i;
const OPENS_LIST =
  /\b(?:(?:following|these|installed|available) (?:\w+ )?(?:versions|toolchains|sdks)\b|versions (?:installed|available))/i;
const INDENTED = /^(?:[\s│┃║|•>-]|\*(?!\*))/;
/** The tool went on after this error, as it does when `LD_PRELOAD` names a missing library. */
const SURVIVED = /\b(?:ignor(?:ed|ing)|using (?:the )?default|falling back|warning)/i;
/** A line of help that describes a flag. */
const OPTION = /^\s*--?[a-z][\w-]*[\s,=]/i;
const NO_RELEASE =
  /(?:dev|devel|development|unknown|unversioned|none|master|main|head|snapshot|nightly|latest|git|n-\d+)\b/;
const DISCLAIMER = new RegExp(String.raw`^\W*(?:(?:git)?version\W+)?${NO_RELEASE.source}|version\W+\d{4}-\d\d-`, "i");

/** The lines of one stream, without colour codes. */
export function bannerLines(output: string): string[] {
  return stripControlCodes(keepStart(output, MOST_CHARACTERS))
    .split("\n", MOST_LINES)
    .map((line) => keepStart(line, LONGEST_LINE).trimEnd());
}

/** Whether text warns, complains, offers an update or cites a licence, rather than saying what the tool is. */
export function isRemark(text: string, names: Names): boolean {
  return shows(REMARK, withoutName(text, names));
}

/** The lines of a stream, less those that only carry on a remark from the line above. */
export function statements(lines: readonly string[], names: Names): Statement[] {
  const kept: Statement[] = [];
  let remark: string | undefined;
  let listing = false;
  let doubted = false;
  let rank = 0;
  for (const printed of lines) {
    const line = withoutOwnFolder(printed, names);
    if (line === "") [remark, listing] = [undefined, false];
    if (!/[\p{L}\d]/u.test(line) || OPTION.test(line)) continue;
    const named = startsWithName(line, names);
    const wrapped = remark !== undefined && UNFINISHED.test(remark) && !/^v?\d\S*\w$/.test(line);
    const carriesOn = listing || (remark !== undefined && !named && (wrapped || INDENTED.test(line)));
    const rest = withoutName(line, names);
    doubted ||= (named || /^\W*\w*version/i.test(line)) && DISCLAIMER.test(rest);
    if (!carriesOn) kept.push({ line, rank, doubted });
    doubted ||= shows(FAILURE, rest) && !SURVIVED.test(rest);
    listing ||= OPENS_LIST.test(line);
    remark = carriesOn || shows(REMARK, rest) ? line : undefined;
    if (remark === undefined) rank++;
  }
  return kept;
}

function shows(signs: readonly RegExp[], text: string): boolean {
  const lower = text.toLowerCase();
  return signs.some((sign) => sign.test(lower));
}
