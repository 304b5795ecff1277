export type Pool = <T>(patient: boolean, task: () => Promise<T>) => Promise<T>;

/** Runs at most `size` tasks at once, in order. `patient` tasks have as many places of their own, and so hold up no other. */
export function createPool(size: number): Pool {
  const newLane = () => ({ free: size, queue: [] as (() => void)[] });
  const lanes = { prompt: newLane(), patient: newLane() };
  return async (patient, task) => {
    const lane = patient ? lanes.patient : lanes.prompt;
    if (lane.free > 0) lane.free--;
    else await new Promise<void>((start) => lane.queue.push(start));
    try {
      return await task();
    } finally {
      const next = lane.queue.shift();
      if (next) next();
      else lane.free++;
    }
  };
}
