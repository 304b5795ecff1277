import { context } from "@actions/github";
import { type MarkdownOptions, renderMarkdown } from "../output/markdown/index.js";
import type { Report } from "../report/schema.js";
import { isFinding } from "../report/status.js";
import { makeCommentMarker } from "./names.js";
import { type Api, pages, type Repo, withApi } from "./rest.js";
import { type Step, writeLog } from "./step.js";

/** GitHub takes 65,536 characters. The rest is for the marker and the line above the summary. */
const COMMENT_BYTES = 65_000;
/** GitHub closes a conversation at 2,500 comments. */
const MOST_PAGES = 30;
const HAD_FINDINGS = "<!-- findings -->";
const ACTIONS_BOT = "github-actions[bot]";

type Comment = Awaited<ReturnType<Api["rest"]["issues"]["getComment"]>>["data"];

/** Keeps one comment on the pull request up to date. With `findings`, a clean run only updates one that is there. */
export async function updateComment(
  step: Step,
  when: "always" | "findings",
  report: Report,
  options: MarkdownOptions,
): Promise<void> {
  const { pull_request, issue } = context.payload;
  const issue_number = pull_request?.number ?? (issue?.pull_request ? issue.number : undefined);
  if (issue_number === undefined) return writeLog("No comment was written, since this run is not for a pull request.");
  const marker = makeCommentMarker(step, report.label);
  const hasFindings = report.checks.some(isFinding);

  await withApi(step, "pull-requests: write", async (api, repo) => {
    const earlier = await findOwn(api, repo, issue_number, marker);
    if (!earlier && !hasFindings && when === "findings") return;
    const gone = !hasFindings && (when === "findings" || earlier?.body?.includes(HAD_FINDINGS));
    const lead = hasFindings ? HAD_FINDINGS : gone ? "The findings that were reported here are gone." : "";
    const body = `${marker}\n${lead}\n\n${renderMarkdown(report, { ...options, maxBytes: COMMENT_BYTES })}`;
    if (earlier) await api.rest.issues.updateComment({ ...repo, comment_id: earlier.id, body });
    else await api.rest.issues.createComment({ ...repo, issue_number, body });
  });
}

/** Anyone can copy a marker, so the author must be the token's owner too. */
async function findOwn(api: Api, repo: Repo, issue_number: number, marker: string): Promise<Comment | undefined> {
  const marked: Comment[] = [];
  const list = (page: number) => api.rest.issues.listComments({ ...repo, issue_number, per_page: 100, page });
  for await (const comments of pages(MOST_PAGES, list)) {
    marked.push(...comments.filter(({ body }) => body?.startsWith(marker)));
    const usual = marked.find(({ user }) => user?.login === ACTIONS_BOT);
    if (usual) return usual;
  }
  if (marked.length === 0) return undefined;
  const maybeApp = marked.some(({ user }) => user?.type === "Bot");
  const login = await ownLogin(api, maybeApp);
  return login === undefined ? undefined : marked.find(({ user }) => user?.login === login);
}

/** A person's token can ask who it is. An app's can do that only through GraphQL. */
async function ownLogin(api: Api, maybeApp: boolean): Promise<string | undefined> {
  const person = await api.rest.users.getAuthenticated().catch(() => undefined);
  if (person || !maybeApp) return person?.data.login;
  const app = await api.graphql<{ viewer?: { login: string } }>("{ viewer { login } }").catch(() => undefined);
  return app?.viewer?.login;
}
