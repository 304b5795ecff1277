const MAX_POINTS = 60;
const GIGABYTE = 1e9;
const MEGABYTE = 1e6;
/** Mermaid's own first colour is too pale to see on white. This one shows on GitHub's light and dark themes. */
const STYLE = { xyChart: { width: 640, height: 220 }, themeVariables: { xyChart: { plotColorPalette: "#d1242f" } } };
/** A Mermaid chart of the use of memory or of one disk. It holds no outside text. */
export function renderChart({ kind, totalBytes, samples }) {
    const durationSeconds = samples.reduce((latest, { seconds }) => Math.max(latest, seconds), 0);
    if (samples.length < 2 || durationSeconds <= 0)
        return "";
    const [sizeUnit, unitBytes] = totalBytes >= GIGABYTE ? ["GB", GIGABYTE] : ["MB", MEGABYTE];
    const [timeUnit, unitSeconds] = durationSeconds > 180 ? ["Minutes", 60] : ["Seconds", 1];
    const points = spreadEvenly(samples, durationSeconds).map((bytes) => roundToHundredths(bytes / unitBytes));
    return [
        "```mermaid",
        `%%{init: ${JSON.stringify(STYLE)}}%%`,
        "xychart-beta",
        `  x-axis "${timeUnit}" 0 --> ${roundToHundredths(durationSeconds / unitSeconds)}`,
        `  y-axis "${kind === "memory" ? "Memory" : "Disk"} in use, ${sizeUnit}" 0 --> ${roundToHundredths(totalBytes / unitBytes)}`,
        `  line [${points.join(", ")}]`,
        "```",
    ].join("\n");
}
/** Mermaid spaces its points evenly. Each is the highest sample of its time, so that a short peak still shows. */
function spreadEvenly(samples, durationSeconds) {
    const count = Math.min(MAX_POINTS, Math.ceil(durationSeconds) + 1);
    const peaks = new Map();
    for (const { seconds, usedBytes } of samples) {
        const index = Math.round((seconds / durationSeconds) * (count - 1));
        peaks.set(index, Math.max(peaks.get(index) ?? 0, usedBytes));
    }
    const points = [];
    for (let index = 0; index < count; index++)
        points.push(peaks.get(index) ?? points.at(-1) ?? samples[0]?.usedBytes ?? 0);
    return points;
}
function roundToHundredths(value) {
    return Number(value.toFixed(2));
}
