/** Why a job failed. Every cause but the last two lies in the machine or in something that the machine depends on. */
export const CAUSES = [
    "disk-full",
    "out-of-memory",
    "resource-limit",
    "missing-tool",
    "missing-library",
    "tool-version",
    "permission",
    "credentials",
    "network",
    "rate-limit",
    "service",
    "platform",
    "runner",
    "code",
    "unknown",
];
export function isMachineCause(cause) {
    return cause !== "code" && cause !== "unknown";
}
