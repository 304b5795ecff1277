import * as z from "zod";
import { KINDS } from "../../../src/checks/declared/index.js";
import { HEALTH_READERS } from "../../../src/integrations/health-readers.js";
import { never } from "../../support/machine.js";

const kindOf = (entry) => KINDS.find(({ key }) => key in entry);
const schemaOf = (entry) => z.strictObject(kindOf(entry).shape);

export const build = (entry, base, root = base) =>
  kindOf(entry).build(schemaOf(entry).parse(entry), { base, root, healthReaders: HEALTH_READERS });

/** Runs one attempt of the check that a config entry declares. */
export const probe = async (host, entry, signal = never()) => build(entry, host.cwd).probe(host, signal);

/** What is wrong with a config entry; empty if nothing is. */
export const mistakes = (entry) => JSON.stringify(schemaOf(entry).safeParse(entry).error?.issues) ?? "";

/** A signal as the engine's, and the function that makes it time out. */
export function timeLimit() {
  const controller = new AbortController();
  const reason = Object.assign(new Error("timed out after 1s"), { name: "TimeoutError" });
  return { signal: controller.signal, expire: () => controller.abort(reason) };
}

export function expiresIn(ms) {
  const { signal, expire } = timeLimit();
  setTimeout(expire, ms).unref();
  return signal;
}
