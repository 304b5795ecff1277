import type { Measurement } from "../types.js";

/** Something that the machine showed after the job. A `context` is only listed, while a measurement can decide the cause. */
export type Observation = Measurement | { kind: "context"; detail: string };

export function isMeasurement(observation: Observation): observation is Measurement {
  return observation.kind !== "context";
}
