import { type Api, type ApiAccess, callApi, type Repository } from "./rest.js";

/** GitHub takes 65,536 characters. The rest is for the marker and the line above the text. */
export const MAX_COMMENT_BYTES = 65_000;
/** GitHub closes a conversation at 2,500 comments. */
const MAX_PAGES = 30;
const FINDINGS_MARKER = "<!-- findings -->";
const ACTIONS_BOT = "github-actions[bot]";

type PostedComment = Awaited<ReturnType<Api["rest"]["issues"]["getComment"]>>["data"];

export interface CommentUpdate {
  pullNumber: number;
  /** The comment's first line, by which it is found again. */
  marker: string;
  markdown: string;
  hasFindings: boolean;
  /** With `findings`, a run that has none only updates a comment that is there already. */
  when: "always" | "findings";
}

/** Keeps one comment on a pull request up to date. */
export function updateComment(access: ApiAccess, update: CommentUpdate): Promise<void> {
  return callApi(access, "pull-requests: write", async (api, repository) => {
    const earlier = await findOwnComment(api, repository, update);
    if (!earlier && !update.hasFindings && update.when === "findings") return;
    const body = `${update.marker}\n${chooseLeadLine(update, earlier)}\n\n${update.markdown}`;
    if (earlier) await api.rest.issues.updateComment({ ...repository, comment_id: earlier.id, body });
    else await api.rest.issues.createComment({ ...repository, issue_number: update.pullNumber, body });
  });
}

function chooseLeadLine({ hasFindings, when }: CommentUpdate, earlier: PostedComment | undefined): string {
  if (hasFindings) return FINDINGS_MARKER;
  const hadFindings = when === "findings" || earlier?.body?.includes(FINDINGS_MARKER);
  return hadFindings ? "The findings that were reported here are gone." : "";
}

/** Anyone can copy a marker, so the author must be the token's owner too. */
async function findOwnComment(
  api: Api,
  repository: Repository,
  { pullNumber, marker }: CommentUpdate,
): Promise<PostedComment | undefined> {
  const marked: PostedComment[] = [];
  const query = { ...repository, issue_number: pullNumber, per_page: 100 };
  let pageCount = 0;
  for await (const { data: comments } of api.paginate.iterator(api.rest.issues.listComments, query)) {
    marked.push(...comments.filter(({ body }) => body?.startsWith(marker)));
    const byActionsBot = marked.find(({ user }) => user?.login === ACTIONS_BOT);
    if (byActionsBot) return byActionsBot;
    if (++pageCount === MAX_PAGES) break;
  }
  if (marked.length === 0) return undefined;
  const mayBeApp = marked.some(({ user }) => user?.type === "Bot");
  const login = await fetchOwnLogin(api, mayBeApp);
  return login === undefined ? undefined : marked.find(({ user }) => user?.login === login);
}

/** A person's token can ask who it is. An app's can do that only through GraphQL. */
async function fetchOwnLogin(api: Api, mayBeApp: boolean): Promise<string | undefined> {
  const person = await api.rest.users.getAuthenticated().catch(() => undefined);
  if (person || !mayBeApp) return person?.data.login;
  const app = await api.graphql<{ viewer?: { login: string } }>("{ viewer { login } }").catch(() => undefined);
  return app?.viewer?.login;
}
