export const majordomusFormat = {
    fileEnding: ".majordomus.json",
    write: async (report) => (await import("./format.js")).writeMajordomus(report),
};
