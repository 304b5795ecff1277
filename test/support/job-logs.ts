// Logs of GitHub jobs, written for the tests.
export const DISK_FULL = "cp: error writing 'out/app.tar': No space left on device";
export const NO_DNS = "curl: (6) Could not resolve host: downloads.example.org";

const stamp = (text) => text.replace(/^(?=.)/gm, "2026-11-03T09:15:00.1234567Z ");
export const logStep = (command, output) =>
  `##[group]Run ${command}\n${command}\nshell: /usr/bin/bash -e {0}\n##[endgroup]\n${output}\n`;

/** A job whose last step prints `output` and ends with `ending`, after it has installed `widgets`. */
export function jobLog(
  output,
  { name = "build", widgets = "2.0.0", ending = "##[error]Process completed with exit code 1.\n" } = {},
) {
  const install = logStep("pip install widgets", `Successfully installed widgets-${widgets}`);
  return stamp(
    `Complete job name: ${name}\n${install}${logStep("./ci.sh", output)}${ending}Cleaning up orphan processes\n`,
  );
}

export const greenLog = (name = "build") => jobLog("all done", { name, widgets: "1.0.0", ending: "" });
export const cancelledLog = (name) => jobLog("compiling", { name, ending: "##[error]The operation was canceled.\n" });
