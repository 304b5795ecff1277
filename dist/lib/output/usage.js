import { shortenToLine } from "../wording/shorten.js";
import { formatSize } from "../wording/units.js";
/** Memory, and the disks of the workspace, the temporary folder and the home folder. */
const MAX_SERIES = 4;
/** What `watch` sampled, less any series that is empty. */
export function listUsage({ watch = [] }) {
    return watch.filter(({ samples, totalBytes }) => samples.length > 0 && totalBytes > 0).slice(0, MAX_SERIES);
}
/** All that the chart shows, for a reader who cannot see it. */
export function describeUsage({ kind, path, totalBytes, samples }) {
    const peak = samples.reduce((highest, sample) => (sample.usedBytes > highest.usedBytes ? sample : highest));
    const disk = path ? `The disk of ${shortenToLine(path, 120)}` : "The disk";
    const start = formatSize(samples[0]?.usedBytes ?? 0);
    const end = formatSize(samples.at(-1)?.usedBytes ?? 0);
    const percent = Math.round((100 * peak.usedBytes) / totalBytes);
    const height = `${formatSize(peak.usedBytes)} of ${formatSize(totalBytes)} (${percent}%)`;
    const course = `peaked at ${height} after ${formatElapsed(peak.seconds)}, and ended at ${end}`;
    return `${kind === "memory" ? "Memory" : disk} started at ${start} in use, ${course}.`;
}
function formatElapsed(seconds) {
    const whole = Math.round(seconds);
    return whole < 60 ? `${whole}s` : `${Math.floor(whole / 60)}m ${whole % 60}s`;
}
