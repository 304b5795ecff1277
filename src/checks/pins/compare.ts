import { parseVersionNumbers } from "../../parsing/version-numbers.js";
import type { Choice, Pin } from "./pin.js";

export type Fit = "met" | "missed" | "not comparable";

/** Without `output`, only the numbers are compared. */
export function fitOf({ choices }: Pin, version: string, output?: string): Fit {
  const comparable = choices.filter((choice) => choice.accepts ?? choice.prints);
  const meets = ({ accepts, prints }: Choice) =>
    (accepts?.(version) ?? true) && (output === undefined || (prints?.test(output) ?? true));
  if (comparable.some(meets)) return "met";
  return comparable.length < choices.length ? "not comparable" : "missed";
}

export function acceptsAll(pins: readonly Pin[], version: string): boolean {
  return pins.every((pin) => fitOf(pin, version) !== "missed");
}

/** Two pins that no version can meet together. */
export function conflictIn<T extends Pin>(pins: readonly T[], missed: T): T | undefined {
  return pins.slice(0, 20).find((other) => {
    // Where two ranges overlap, the overlap starts at a version that one of them names, or just after it.
    const candidates = versionsNear(`${missed.text} ${other.text}`);
    const isPossible = (...some: Pin[]) => candidates.some((version) => acceptsAll(some, version));
    return isPossible(missed) && isPossible(other) && !isPossible(missed, other);
  });
}

function versionsNear(text: string): string[] {
  const named = (text.match(/\d+(\.\d+)*/g) ?? []).flatMap((digits) => {
    const [major = 0, minor = 0, patch = 0] = parseVersionNumbers(digits);
    return [
      `${major}.${minor}.${patch}`,
      `${major}.${minor}.${patch + 1}`,
      `${major}.${minor + 1}.0`,
      `${major + 1}.0.0`,
    ];
  });
  // An alias such as `lts/iron` names a major without spelling it.
  return [...named, ...Array.from({ length: 60 }, (_, major) => `${major}.0.0`)];
}
