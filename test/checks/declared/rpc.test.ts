import fc from "fast-check";
import { expect, test } from "vitest";
import { createRpcClient } from "../../../src/checks/declared/mcp/rpc.js";
import { forAll, textOf } from "../../support/property.js";

const line = (message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\r\n`;
const answer = line({ id: 1, result: "é" });

function dialogue(pieces) {
  const [sent, answers] = [[], []];
  const client = createRpcClient({ send: (text) => sent.push(JSON.parse(text)) });
  client.request("ask", {}, (given) => answers.push(given));
  for (const piece of pieces) client.receive(piece);
  return { replies: sent.slice(1), answers };
}

test("the answer is found once among any noise, however it is split", () =>
  forAll(
    textOf("\n", "{", '"jsonrpc"', '{"id":1,"error":"a log"}\n', line({ id: 9, result: 0 })),
    fc.nat(),
    (noise, n) => {
      const all = `${noise}\n${answer}${answer}`;
      expect(dialogue([all.slice(0, n % all.length), all.slice(n % all.length)]).answers).toEqual([{ result: "é" }]);
    },
  ));

test("the server's requests are answered, though their ids are ours too", () => {
  const asks = [line({ id: 1, method: "ping" }), line({ id: "a", method: "roots/list" }), line({ method: "note" })];
  expect(dialogue(asks)).toMatchObject({
    answers: [],
    replies: [
      { id: 1, result: {} },
      { id: "a", error: { code: -32601 } },
    ],
  });
  expect(dialogue([asks[0].repeat(5000)]).replies).toHaveLength(1000);
});

test("an error without an id is the answer", () => {
  expect(dialogue([line({ id: null, error: "unreadable" })]).answers).toEqual([{ error: "unreadable" }]);
});

test("a line longer than any string is dropped, and an overlong answer fails", () => {
  const flood = Array(10_000).fill("x".repeat(65_536));
  expect(dialogue([...flood, "\n", answer]).answers).toEqual([{ result: "é" }]);
  expect(dialogue(['{"jsonrpc": "2.0", "id": 1, "result": "', ...flood]).answers[0].error.message).toMatch(/1 MiB/);
});
