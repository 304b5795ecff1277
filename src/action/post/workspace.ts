import type { Host } from "../../host/types.js";
import type { Diagnosis } from "../../report/schema.js";

export function getWorkspace({ env, cwd }: Host): string {
  return env.GITHUB_WORKSPACE || cwd;
}

/** In our own sentences, the workspace's long path becomes "the workspace", and a path below it starts with `./`. */
export function shortenWorkspacePaths(host: Host, diagnosis: Diagnosis): Diagnosis {
  const literalPath = getWorkspace(host).replace(/[^\w/]/g, "\\$&");
  const pattern = new RegExp(String.raw`(?<!\S)${literalPath}(?:([/\\])|(?=[.,:]?(?:\s|$)))`, "g");
  const shorten = (text: string) =>
    text.replace(pattern, (_, separator) => (separator ? `.${separator}` : "the workspace"));
  const { reason, measured, notes } = diagnosis;
  return { ...diagnosis, reason: shorten(reason), measured: measured?.map(shorten), notes: notes?.map(shorten) };
}
