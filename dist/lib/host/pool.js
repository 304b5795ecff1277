/** Returns a function that runs at most `size` tasks at once, in the order in which they were given. */
export function createPool(size) {
    let freePlaces = size;
    const waiting = [];
    return async (task) => {
        if (freePlaces > 0)
            freePlaces--;
        else
            await new Promise((start) => waiting.push(start));
        try {
            return await task();
        }
        finally {
            const startNext = waiting.shift();
            if (startNext)
                startNext();
            else
                freePlaces++;
        }
    };
}
