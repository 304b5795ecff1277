export type Pool = <T>(task: () => Promise<T>) => Promise<T>;

/** Returns a function that runs at most `size` tasks at once, in the order in which they were given. */
export function createPool(size: number): Pool {
  let freePlaces = size;
  const waiting: (() => void)[] = [];
  return async (task) => {
    if (freePlaces > 0) freePlaces--;
    else await new Promise<void>((start) => waiting.push(start));
    try {
      return await task();
    } finally {
      const startNext = waiting.shift();
      if (startNext) startNext();
      else freePlaces++;
    }
  };
}
