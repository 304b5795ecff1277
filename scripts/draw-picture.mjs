// `npm run picture` draws the README's picture from what the built CLI says of examples/red-job. It needs Chromium.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import MarkdownIt from "markdown-it";

const WIDTH = 860;
const STYLE = `
  body { margin: 0; padding: 4px 24px 12px; font: 15px/1.5 system-ui, sans-serif; color: #1f2328; background: #fff; }
  code { font: 13px ui-monospace, monospace; background: #f0f1f3; border-radius: 6px; padding: 2px 5px; }
  pre { background: #f6f8fa; border-radius: 6px; padding: 12px 16px; white-space: pre-wrap; }
  pre code { background: none; padding: 0; }
  table { border-collapse: collapse; }
  td, th { border: 1px solid #d1d9e0; padding: 5px 13px; }
  sub { color: #59636e; }`;

const inProject = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const explain = ["explain", "red.log", "--baseline", "green.log", "--label", "build", "--format", "markdown"];
const summary = execFileSync(process.execPath, [inProject("dist/cli/index.js"), ...explain], {
  cwd: inProject("examples/red-job"),
  encoding: "utf8",
});
// A test holds this file to the CLI's output, and so notices when the picture is out of date.
fs.writeFileSync(inProject("examples/red-job/summary.md"), summary);

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "ci-doctor-picture-"));
try {
  const page = path.join(scratch, "summary.html");
  const body = new MarkdownIt({ html: true }).render(summary);
  const measure = "<script>document.title = document.body.offsetHeight</script>";
  fs.writeFileSync(page, `<!doctype html><meta charset="utf-8"><style>${STYLE}</style><body>${body}${measure}`);
  const [, height] = /<title>(\d+)/.exec(runChromium(page, 2000, "--dump-dom"));
  runChromium(page, height, "--force-device-scale-factor=2", `--screenshot=${inProject("docs/red-job.png")}`);
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}

function runChromium(page, height, ...flags) {
  const offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  const setup = [
    "--headless",
    "--disable-gpu",
    "--hide-scrollbars",
    "--no-first-run",
    `--user-data-dir=${scratch}/user`,
  ];
  // Chromium refuses to start its sandbox as root.
  if (process.getuid?.() === 0) setup.push("--no-sandbox");
  const args = [...offline, ...setup, `--window-size=${WIDTH},${height}`, ...flags, pathToFileURL(page).href];
  return execFileSync(process.env.CHROMIUM ?? "chromium", args, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
  });
}
