/** The lines that hold something besides a comment, trimmed and numbered from 1. */
export function listContentLines(text, commentStart = "#") {
    return text
        .split("\n")
        .map((wholeLine, index) => ({ text: (wholeLine.split(commentStart, 1)[0] ?? "").trim(), line: index + 1 }))
        .filter((line) => line.text !== "");
}
