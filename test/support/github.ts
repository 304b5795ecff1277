// Stand-ins for GitHub's REST API and its artifact service, on loopback.
import http from "node:http";
import { buffer } from "node:stream/consumers";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { listen } from "./machine.js";

export const zip = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));
export const unzip = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, content]) => [name, strFromU8(content)]));

/** Serves `answer(request)`, which gives `{ status, json, bytes, headers }`, or "never". Keeps every request. */
export async function serve(answer) {
  const requests = [];
  const server = http.createServer(async (incoming, outgoing) => {
    const url = new URL(incoming.url, `http://${incoming.headers.host}`);
    const request = {
      url,
      route: `${incoming.method} ${url.pathname}`,
      headers: incoming.headers,
      body: await buffer(incoming),
    };
    requests.push(request);
    const reply = answer(request) ?? { status: 404, json: { message: "Not Found" } };
    if (reply === "never") return;
    const type = reply.bytes ? "application/zip" : "application/json";
    outgoing
      .writeHead(reply.status ?? 200, { "content-type": type, ...reply.headers })
      .end(reply.bytes ?? JSON.stringify(reply.json ?? {}));
  });
  return { url: `http://127.0.0.1:${await listen(server)}`, requests };
}

/** One page of `items`, with the Link header that GitHub sends while there are more. */
export function paged({ url }, items, wrap = (page, _totalCount) => page) {
  const [page, size] = [
    Number(url.searchParams.get("page") ?? 1),
    Math.min(100, Number(url.searchParams.get("per_page") ?? 30)),
  ];
  const next = new URL(url);
  next.searchParams.set("page", String(page + 1));
  return {
    json: wrap(items.slice((page - 1) * size, page * size), items.length),
    headers: page * size < items.length ? { link: `<${next}>; rel="next"` } : {},
  };
}

/** One run's artifacts. As on GitHub, a name can be used once. `fault` may answer a request first. */
export async function artifactService(fault = (_request) => undefined) {
  const artifacts = [];
  const add = (name, bytes) => artifacts.push({ name, bytes, id: 1000 - artifacts.length });
  const server = await serve((request) => fault(request) ?? answer(request));

  function answer({ url, route, body }) {
    const blob = artifacts.find(({ id }) => url.pathname === `/store/run/${id}`);
    if (blob && route.startsWith("GET")) return { bytes: blob.bytes };
    if (blob && url.searchParams.get("comp") === "block") blob.bytes = Buffer.concat([blob.bytes, body]);
    if (blob) return { status: 201, bytes: Buffer.alloc(0) };

    const asked = JSON.parse(body.toString());
    const find = () => artifacts.find(({ name }) => name === asked.name);
    const address = () => `${server.url}/store/run/${find().id}`;
    if (route.endsWith("/FinalizeArtifact")) return { json: { ok: true, artifact_id: String(find().id) } };
    if (route.endsWith("/GetSignedArtifactURL")) return { json: { signed_url: address() } };
    if (route.endsWith("/CreateArtifact")) {
      if (find()) return { status: 409, json: { code: "already_exists", msg: "the name is taken" } };
      add(asked.name, Buffer.alloc(0));
      return { json: { ok: true, signed_upload_url: address() } };
    }
    const listed = artifacts.filter(({ id }) => !asked.id_filter || String(id) === asked.id_filter);
    return {
      json: {
        artifacts: listed.map(({ name, id, bytes }) => ({ name, database_id: String(id), size: String(bytes.length) })),
      },
    };
  }

  const claims = Buffer.from(JSON.stringify({ scp: "Actions.Results:run:job" })).toString("base64url");
  return {
    ...server,
    artifacts,
    add,
    env: { ACTIONS_RESULTS_URL: server.url, ACTIONS_RUNTIME_TOKEN: `e30.${claims}.unsigned` },
  };
}
