import type { Host } from "../../host/types.js";
import type { ToolSpec } from "../../tools/spec.js";
import type { PackContext } from "../pack.js";
import { pinnedTool } from "./families.js";
import type { Pin } from "./pin.js";

/** The declared tools that the pins of `tool` hold for, on this platform. */
export function declaredFor({ declared, host }: PackContext, tool: string): ToolSpec[] {
  return declared.filter((spec) => pinnedTool(spec.name) === tool && (spec.platforms?.includes(host.platform) ?? true));
}

/** The programs to ask: the user's own declarations if there are any, so that their `command` holds and each runs once. */
export function subjectsFor(context: PackContext, tool: string, pins: readonly Pin[]): ToolSpec[] {
  const declared = declaredFor(context, tool);
  if (declared.length === 0) return [{ name: chooseProgram(context.host, tool, pins) }];
  // Cargo sits out some of Rust's patch releases, so the compiler answers for it.
  const isCargo = (spec: ToolSpec) => spec.name === "cargo" && !spec.command;
  if (!declared.some(isCargo) || context.host.which("rustc").length === 0) return declared;
  const others = declared.filter((spec) => !isCargo(spec));
  return others.length > 0 ? others : [{ name: "rustc" }];
}

/** The program that stands for `tool` here. */
export function chooseProgram(host: Host, tool: string, pins: readonly Pin[]): string {
  if (tool !== "python") return tool;
  // On Unix `python` may be absent or version 2. On Windows `python3` is often only a link to the Store.
  const plainFirst = host.platform === "windows" || pins.some(({ text }) => text.startsWith("2"));
  const [usual, other] = plainFirst ? ["python", "python3"] : ["python3", "python"];
  return host.which(usual).length === 0 && host.which(other).length > 0 ? other : usual;
}
