import { getOwn } from "../parsing/json.js";
import { formatList } from "../wording/phrases.js";
import { shortenToLine } from "../wording/shorten.js";
const MAX_NAMED_FINDINGS = 3;
/** Such a check's title is its command, address or path, which says less than the id that its author chose. */
const DECLARED_KINDS = ["env", "file", "command", "disk", "tcp", "http", "mcp"];
/** What it means when a tool in this state is a finding. */
const TOOL_FAULTS = {
    ok: "is not the wanted version",
    missing: "is missing",
    broken: "is broken",
    "timed-out": "gave no answer",
    "no-version": "gives no version",
    "fetched-on-first-use": "is not downloaded yet",
    "not-started": "was not asked in time",
};
/** Only what the findings are about: their rows give the proof. */
export function nameFindings(report, rows) {
    const reportsByLabel = new Map(report.legs?.map((leg) => [leg.label, leg.report]));
    const names = rows.map(({ check, labels: [label = ""] }) => nameFinding(check, reportsByLabel.get(label) ?? report));
    return formatList([...new Set(names)], MAX_NAMED_FINDINGS) || "see doctor.json";
}
function nameFinding({ id, title, decidedBy }, { tools }) {
    const name = shortenToLine(DECLARED_KINDS.includes(decidedBy) ? id : title, 60);
    const tool = decidedBy === "tools" ? getOwn(tools, title) : undefined;
    const state = tool?.available === false ? "missing" : tool?.state;
    const fault = state && TOOL_FAULTS[state];
    return fault ? `${name} ${fault}` : name;
}
