export declare const STATUSES: readonly ["ok", "warn", "error", "na", "unknown"];
export declare const SEVERITIES: readonly ["blocking", "advisory"];
export declare const SCOPES: readonly ["runner", "repository"];
/** From the least reach to the most. */
export declare const SAFETIES: readonly ["read-only", "local-write", "global-install", "network"];
export declare const CHANGE_KINDS: readonly ["tool", "check", "image", "package", "action", "container", "machine", "env"];
export type Status = (typeof STATUSES)[number];
export type Severity = (typeof SEVERITIES)[number];
export type Scope = (typeof SCOPES)[number];
export type Safety = (typeof SAFETIES)[number];
export declare const STATUS_RANK: Record<Status, number>;
/** The worst of several, ignoring `na`; of none it is `ok`. */
export declare function getWorstStatus(items: readonly {
    status: Status;
}[]): Status;
/** Whether this asks for someone's attention. */
export declare function isFinding({ status }: {
    status: Status;
}): boolean;
/** Whether a finding is one that `comment: findings` and a leg's status count. */
export declare function isCountedFinding(check: {
    status: Status;
    informational?: boolean;
}): boolean;
/** The findings, errors first and otherwise in their order. */
export declare function listFindings<T extends {
    status: Status;
}>(items: readonly T[]): T[];
export declare function countStatuses(items: readonly {
    status: Status;
}[]): Record<Status, number>;
