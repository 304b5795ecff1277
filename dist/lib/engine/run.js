import { startDeadline } from "../host/time-limit.js";
/** Does `work` under the run's deadline. If it throws, all tracked work is ended first, so that no child outlives it. */
export async function runWithDeadline(parts, work) {
    const { host, signal } = parts.session;
    const deadline = startDeadline(host, signal, parts.settings.deadlineMs);
    const tracked = [];
    const track = (started) => {
        tracked.push(started);
        return started;
    };
    try {
        return await work({ ...parts, signal: deadline.signal, track });
    }
    catch (error) {
        deadline.abort();
        await Promise.allSettled(tracked);
        throw error;
    }
    finally {
        deadline.clear();
    }
}
