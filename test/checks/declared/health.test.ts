import { expect, test } from "vitest";
import { readTextVerdict } from "../../../src/checks/declared/health.js";

const fence = (language, content) => `\`\`\`${language}\n${content}\n\`\`\``;

test.each([
  "down",
  "DOWN - no database",
  "❌ Unhealthy",
  "unhealthy: the database is locked",
  "Error: cannot connect",
  "The server is not ready.",
  "Health check failed",
  "Server: down",
  "The search index is offline",
  "Server status: DOWN",
  "# Report\n\n**Status:** ❌ unhealthy (2 of 3 failed)",
  "healthy: false",
  "Status: DOWN since 10:00",
  'Health check result: {"uptime":3,"status":"down"}',
  '{"status":"warming_up"}',
  fence("json", '{"status":"down"}'),
  `Here it is:\n${fence("", '{\n  "healthy": false\n}')}\nThat is all.`,
  `Unhealthy:\n${fence("json", '{"db":"gone"}')}`,
  fence("text", "down"),
  fence("yaml", "name: a\nstatus: down"),
])("%j is down", (text) => {
  expect(readTextVerdict(text)?.isDown).toBe(true);
});

test.each([
  "",
  "OK",
  "no error here",
  "All systems operational, 0 down",
  "Failed: 0",
  "Status: error rate 0%",
  'Last job: {"id":3,"status":"failed"}',
  "Nothing is down",
  "Error: none",
  "Download service is up",
  "Status: ok\nmail status: down\nstatus: down",
  "Healthy\nError: the last one was on Monday",
  "<p>status: down</p>",
  fence("json", '{"status":"ok","parts":{"mail":{"status":"down"}}}'),
  `Parts:\n${fence("json", JSON.stringify({ mail: { status: "down" } }, null, 2))}`,
])("%j is not", (text) => {
  expect(readTextVerdict(text)?.isDown).not.toBe(true);
});
