export const monitorFormat = {
    fileEnding: ".monitor.json",
    write: async (report) => (await import("./write.js")).writeMonitor(report),
};
export const monitorPackEntry = {
    load: async () => (await import("./pack/index.js")).monitorPack,
};
