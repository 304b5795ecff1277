// Builds dist and schemas. With a folder as its argument it builds there instead, which is how freshness is checked.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import ncc from "@vercel/ncc";
import { build, buildSync, transformSync } from "esbuild";
import * as z from "zod";
import { licencesOf } from "./licences.mjs";
import { recordSourceDigest } from "./source-digest.mjs";

const project = fileURLToPath(new URL("..", import.meta.url));
const target = path.resolve(process.argv[2] ?? project);
const compiled = path.join(project, "build");

function write(file, content, mode = 0o644) {
  fs.mkdirSync(path.dirname(path.join(target, file)), { recursive: true });
  fs.writeFileSync(path.join(target, file), content, { mode });
}

async function bundle(name, type, { source = "main.js", entry = "index.js", externals = {}, otherSources = [] } = {}) {
  const options = {
    esm: type === "module",
    cache: false,
    quiet: true,
    assetBuilds: false,
    // The artifact client unpacks with a library whose dependency `buffers` has no licence. We never ask it to unpack,
    // so any of Node's own modules can stand in.
    externals: { "unzip-stream": "node:zlib", ...externals },
    target: "es2022",
  };
  const { code, assets, stats } = await ncc(path.join(compiled, name, source), options);
  const modules = [...stats.compilation.modules].flatMap((module) => module.modules ?? module);
  const files = {
    ...Object.fromEntries(Object.entries(assets).map(([file, { source }]) => [file, source])),
    [entry]: code,
    "licenses.txt": licencesOf([...modules.flatMap(({ resource }) => resource ?? []), ...otherSources]),
  };
  for (const [file, content] of Object.entries(files)) {
    if (file === "package.json") continue;
    // ncc copies any file whose path it can work out, and points the code at the copy.
    if (file !== entry && !/^(\d+\.index\.js|licenses\.txt)$/.test(file))
      throw new Error(`ncc added ${file} to the ${name} bundle`);
    write(
      `dist/${name}/${file}`,
      (file.endsWith(".js") ? minify(compileModulesEagerly(String(content)), type) : String(content)).replaceAll(
        "\r\n",
        "\n",
      ),
      name === "cli" && file === "index.js" ? 0o755 : 0o644,
    );
  }
  write(`dist/${name}/package.json`, `{ "type": "${type}" }\n`);
}

/**
 * Builds @actions/core without its OpenID client, and returns the files that went into it. Nothing here uses that client,
 * and it brings an HTTP library that every step would load before its first check.
 */
async function writeToolkitCore() {
  const leaveOutOpenId = (builder) =>
    builder.onLoad({ filter: /oidc-utils\.js$/ }, () => ({ contents: "export const OidcClient = undefined;" }));
  const { outputFiles, metafile } = await build({
    entryPoints: ["@actions/core"],
    absWorkingDir: project,
    plugins: [{ name: "leave-out-open-id", setup: leaveOutOpenId }],
    bundle: true,
    platform: "node",
    format: "cjs",
    minify: true,
    metafile: true,
    write: false,
  });
  write("dist/action/core.cjs", outputFiles[0].text);
  return Object.keys(metafile.inputs).map((file) => path.resolve(project, file));
}

/** Each entry of the action is a small file, and they share one bundle, so that its clients are there only once. */
function writeActionEntries() {
  // The post step runs in every job, and Node starts CommonJS sooner.
  for (const file of ["index.js", "post.cjs", "relay.js", "watch.js"]) {
    const { outputFiles } = buildSync({
      entryPoints: [path.join(compiled, "action", file.replace(/cjs$/, "js"))],
      bundle: true,
      external: ["./bundle.js"],
      platform: "node",
      format: file.endsWith(".cjs") ? "cjs" : "esm",
      minify: true,
      write: false,
    });
    write(`dist/action/${file}`, outputFiles[0].text);
  }
}

/**
 * V8 skims a function first and parses it again when it is called, unless it is a `function` in parentheses.
 * Every ES module of a chunk runs as soon as the chunk is loaded, so the first pass would be wasted.
 */
function compileModulesEagerly(code) {
  return code.replace(/^\/\*\*\*\/ \((\(\w+, __webpack_exports__[\w, ]*\)) => \{$/gm, "/***/ (function$1 {");
}

/** Parsing is the largest part of a short run, and ncc would minify only the entry. The GitHub clients test class names. */
function minify(code, type) {
  return transformSync(code, { minify: true, keepNames: type === "module", legalComments: "none" }).code;
}

/** The modules that the library's entry can reach, with their types. */
function copyLibrary() {
  const queue = new Set(["library/index.js", "library/index.d.ts"]);
  for (const file of queue) {
    const text = fs.readFileSync(path.join(compiled, file), "utf8");
    write(`dist/lib/${file}`, text);
    for (const [, module] of text.matchAll(/(?:from |import\()"(\.[^"]+\.c?js)"/g)) {
      const reached = path.posix.join(path.posix.dirname(file), module);
      queue.add(file.endsWith("ts") ? reached.replace(/\.(c?)js$/, ".d.$1ts") : reached);
    }
  }
}

async function writeSchemas() {
  const load = (file) => import(pathToFileURL(path.join(compiled, file)));
  const print = (schema) => `${JSON.stringify(schema, null, 2)}\n`;
  // As input, so that the schema allows the members that later releases add.
  const report = z.toJSONSchema((await load("report/schema.js")).reportSchema, { io: "input", reused: "ref" });
  write("schemas/doctor.schema.json", print({ title: "doctor.json", ...report }));
  write("schemas/config.schema.json", print((await load("config/json-schema.js")).buildConfigJsonSchema()));
}

fs.rmSync(compiled, { recursive: true, force: true });
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
execFileSync(process.execPath, [tsc, "--declaration", "--outDir", compiled], { cwd: project, stdio: "inherit" });
for (const folder of ["dist", "schemas"]) fs.rmSync(path.join(target, folder), { recursive: true, force: true });
copyLibrary();
await writeSchemas();
// Node starts CommonJS sooner. The action must be a module, or the artifact client's use of `createRequire` breaks.
await bundle("cli", "commonjs");
await bundle("action", "module", {
  source: "bundle.js",
  entry: "bundle.js",
  externals: { "@actions/core": "./core.cjs" },
  otherSources: await writeToolkitCore(),
});
writeActionEntries();
recordSourceDigest(project, target);
fs.rmSync(compiled, { recursive: true });
