import { expect, test } from "vitest";
import { parseRunUrl } from "../../src/github/run-url.js";

const PATH = "/example/app/actions/runs/100";

test.each([
  ["github.com", undefined, "https://api.github.com"],
  ["git.example.org", "https://git.example.org/api/v3/", "https://git.example.org/api/v3"],
  ["tenant.ghe.com", "https://api.tenant.ghe.com", "https://api.tenant.ghe.com"],
])("a run on %s is asked of its API", (host, GITHUB_API_URL, apiUrl) => {
  const address = parseRunUrl(`https://${host}${PATH}/attempts/2`, { GITHUB_API_URL });
  expect(address).toEqual({ apiUrl, repository: { owner: "example", repo: "app" }, runId: 100, attempt: 2 });
});

test.each(["git.example.org", "github.com.example.org", "github.com@example.org", "github.com:8443"])(
  "%s is not GitHub",
  (host) => {
    expect(() => parseRunUrl(`https://${host}${PATH}`, {})).toThrow("is not GitHub");
  },
);
