export const forgeFormat = {
    fileEnding: ".forge.json",
    write: async (report) => (await import("./format.js")).writeForge(report),
};
export const forgePackEntry = {
    load: async () => (await import("./pack/index.js")).forgePack,
    optionKeys: ["root", "specs-dir", "config"],
};
