export const hackFormat = {
    fileEnding: ".hack.json",
    hasFailureEnvelope: true,
    write: async (report) => (await import("./doctor.js")).writeHack(report),
};
