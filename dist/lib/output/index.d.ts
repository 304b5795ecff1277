import type { Format, TerminalStyle } from "../report/format.js";
import type { Report } from "../report/schema.js";
declare const REGISTRY: {
    monitor: Format;
    hack: Format;
    majordomus: Format;
    forge: Format;
    text: {
        fileEnding: string;
        write: (report: {
            schemaVersion: 1;
            status: "unknown" | "ok" | "warn" | "error" | "na";
            repositoryStatus: "unknown" | "ok" | "warn" | "error" | "na";
            verdict: {
                passed: boolean;
                exitCode: number;
                reasons: string[];
            };
            counts: {
                ok: number;
                warn: number;
                error: number;
                na: number;
                unknown: number;
            };
            summary: string[];
            checks: {
                id: string;
                status: "unknown" | "ok" | "warn" | "error" | "na";
                severity: "blocking" | "advisory";
                detail: string;
                evidence: Record<string, unknown> | null;
                remedy: {
                    description: string;
                    command: string | null;
                    safety: "read-only" | "network" | "local-write" | "global-install";
                } | null;
                title: string;
                scope: "runner" | "repository";
                decidedBy: string;
                durationMs: number;
                wanted?: string | undefined;
                promotedFrom?: "unknown" | "ok" | "warn" | "error" | "na" | undefined;
                cancelled?: boolean | undefined;
                notChecked?: {
                    what: string;
                    why: string;
                } | undefined;
                sameCauseAs?: string | undefined;
                informational?: boolean | undefined;
                reproduce?: string[] | undefined;
                findings?: string[] | undefined;
                location?: {
                    file: string;
                    line?: number | undefined;
                } | undefined;
                observed?: {
                    at: string;
                    source: string;
                    staleAfter?: string | undefined;
                } | undefined;
                source?: {
                    format: string;
                    id: string;
                } | undefined;
            }[];
            remedyClusters: {
                command: string;
                safety: "read-only" | "network" | "local-write" | "global-install";
                checkIds: string[];
                description: string;
            }[];
            tools: Record<string, {
                available: boolean;
                required: boolean;
                state?: "timed-out" | "not-started" | "ok" | "missing" | "broken" | "no-version" | "fetched-on-first-use" | undefined;
                version?: string | undefined;
                rawVersion?: string | undefined;
                path?: string | undefined;
                allPaths?: string[] | undefined;
                shadowed?: boolean | undefined;
                note?: string | undefined;
            }>;
            label: string;
            generatedAt: string;
            self: {
                version: string;
                path?: string | undefined;
            };
            runner: {
                os: string;
                arch: string;
                image?: string | undefined;
                imageVersion?: string | undefined;
            };
            ci?: {
                workflow?: string | undefined;
                job?: string | undefined;
                step?: string | undefined;
                matrix?: Record<string, unknown> | undefined;
                runId?: string | undefined;
                attempt?: number | undefined;
                sha?: string | undefined;
            } | undefined;
            sections?: Record<string, Record<string, unknown>> | undefined;
            drift?: {
                changes: {
                    kind: "tool" | "check" | "image" | "package" | "action" | "container" | "machine" | "env";
                    name: string;
                    from?: string | undefined;
                    to?: string | undefined;
                    job?: string | undefined;
                    source?: "inventory" | undefined;
                    suspect?: boolean | undefined;
                }[];
                baseline?: {
                    generatedAt: string;
                    runId?: string | undefined;
                    url?: string | undefined;
                } | undefined;
                comparisons?: {
                    counts: Record<string, number>;
                    job?: string | undefined;
                    sameCommit?: boolean | undefined;
                    runId?: string | undefined;
                    url?: string | undefined;
                }[] | undefined;
            } | undefined;
            phase?: "post" | undefined;
            diagnoses?: {
                cause: "code" | "disk-full" | "out-of-memory" | "resource-limit" | "missing-tool" | "missing-library" | "tool-version" | "permission" | "credentials" | "network" | "rate-limit" | "service" | "platform" | "runner" | "unknown";
                transient: boolean;
                reason: string;
                excerpt: {
                    line: number;
                    text: string;
                }[];
                remedy: {
                    description: string;
                    command: string | null;
                    safety: "read-only" | "network" | "local-write" | "global-install";
                } | null;
                job?: string | undefined;
                step?: string | undefined;
                url?: string | undefined;
                jobStatus?: "cancelled" | "success" | undefined;
                missingEvidence?: "log" | "outcome" | undefined;
                subject?: string | undefined;
                measured?: string[] | undefined;
                notes?: string[] | undefined;
            }[] | undefined;
            inventory?: {
                tools: Record<string, string>;
                machine: Record<string, string>;
                env: Record<string, string>;
                absent: {
                    tools: string[];
                    env: string[];
                };
                packages?: Record<string, string> | undefined;
            } | undefined;
            watch?: {
                kind: "memory" | "disk";
                totalBytes: number;
                samples: {
                    seconds: number;
                    usedBytes: number;
                }[];
                path?: string | undefined;
            }[] | undefined;
            legs?: {
                label: string;
                report: {
                    schemaVersion: 1;
                    status: "unknown" | "ok" | "warn" | "error" | "na";
                    repositoryStatus: "unknown" | "ok" | "warn" | "error" | "na";
                    verdict: {
                        passed: boolean;
                        exitCode: number;
                        reasons: string[];
                    };
                    counts: {
                        ok: number;
                        warn: number;
                        error: number;
                        na: number;
                        unknown: number;
                    };
                    summary: string[];
                    checks: {
                        id: string;
                        status: "unknown" | "ok" | "warn" | "error" | "na";
                        severity: "blocking" | "advisory";
                        detail: string;
                        evidence: Record<string, unknown> | null;
                        remedy: {
                            description: string;
                            command: string | null;
                            safety: "read-only" | "network" | "local-write" | "global-install";
                        } | null;
                        title: string;
                        scope: "runner" | "repository";
                        decidedBy: string;
                        durationMs: number;
                        wanted?: string | undefined;
                        promotedFrom?: "unknown" | "ok" | "warn" | "error" | "na" | undefined;
                        cancelled?: boolean | undefined;
                        notChecked?: {
                            what: string;
                            why: string;
                        } | undefined;
                        sameCauseAs?: string | undefined;
                        informational?: boolean | undefined;
                        reproduce?: string[] | undefined;
                        findings?: string[] | undefined;
                        location?: {
                            file: string;
                            line?: number | undefined;
                        } | undefined;
                        observed?: {
                            at: string;
                            source: string;
                            staleAfter?: string | undefined;
                        } | undefined;
                        source?: {
                            format: string;
                            id: string;
                        } | undefined;
                    }[];
                    remedyClusters: {
                        command: string;
                        safety: "read-only" | "network" | "local-write" | "global-install";
                        checkIds: string[];
                        description: string;
                    }[];
                    tools: Record<string, {
                        available: boolean;
                        required: boolean;
                        state?: "timed-out" | "not-started" | "ok" | "missing" | "broken" | "no-version" | "fetched-on-first-use" | undefined;
                        version?: string | undefined;
                        rawVersion?: string | undefined;
                        path?: string | undefined;
                        allPaths?: string[] | undefined;
                        shadowed?: boolean | undefined;
                        note?: string | undefined;
                    }>;
                    label: string;
                    generatedAt: string;
                    self: {
                        version: string;
                        path?: string | undefined;
                    };
                    runner: {
                        os: string;
                        arch: string;
                        image?: string | undefined;
                        imageVersion?: string | undefined;
                    };
                    ci?: {
                        workflow?: string | undefined;
                        job?: string | undefined;
                        step?: string | undefined;
                        matrix?: Record<string, unknown> | undefined;
                        runId?: string | undefined;
                        attempt?: number | undefined;
                        sha?: string | undefined;
                    } | undefined;
                    sections?: Record<string, Record<string, unknown>> | undefined;
                    drift?: {
                        changes: {
                            kind: "tool" | "check" | "image" | "package" | "action" | "container" | "machine" | "env";
                            name: string;
                            from?: string | undefined;
                            to?: string | undefined;
                            job?: string | undefined;
                            source?: "inventory" | undefined;
                            suspect?: boolean | undefined;
                        }[];
                        baseline?: {
                            generatedAt: string;
                            runId?: string | undefined;
                            url?: string | undefined;
                        } | undefined;
                        comparisons?: {
                            counts: Record<string, number>;
                            job?: string | undefined;
                            sameCommit?: boolean | undefined;
                            runId?: string | undefined;
                            url?: string | undefined;
                        }[] | undefined;
                    } | undefined;
                    phase?: "post" | undefined;
                    diagnoses?: {
                        cause: "code" | "disk-full" | "out-of-memory" | "resource-limit" | "missing-tool" | "missing-library" | "tool-version" | "permission" | "credentials" | "network" | "rate-limit" | "service" | "platform" | "runner" | "unknown";
                        transient: boolean;
                        reason: string;
                        excerpt: {
                            line: number;
                            text: string;
                        }[];
                        remedy: {
                            description: string;
                            command: string | null;
                            safety: "read-only" | "network" | "local-write" | "global-install";
                        } | null;
                        job?: string | undefined;
                        step?: string | undefined;
                        url?: string | undefined;
                        jobStatus?: "cancelled" | "success" | undefined;
                        missingEvidence?: "log" | "outcome" | undefined;
                        subject?: string | undefined;
                        measured?: string[] | undefined;
                        notes?: string[] | undefined;
                    }[] | undefined;
                    inventory?: {
                        tools: Record<string, string>;
                        machine: Record<string, string>;
                        env: Record<string, string>;
                        absent: {
                            tools: string[];
                            env: string[];
                        };
                        packages?: Record<string, string> | undefined;
                    } | undefined;
                    watch?: {
                        kind: "memory" | "disk";
                        totalBytes: number;
                        samples: {
                            seconds: number;
                            usedBytes: number;
                        }[];
                        path?: string | undefined;
                    }[] | undefined;
                };
            }[] | undefined;
            differences?: {
                tool: string;
                versions: Record<string, string>;
            }[] | undefined;
        }, style: TerminalStyle | undefined) => Promise<string>;
    };
    json: {
        fileEnding: string;
        hasFailureEnvelope: true;
        write: (report: {
            schemaVersion: 1;
            status: "unknown" | "ok" | "warn" | "error" | "na";
            repositoryStatus: "unknown" | "ok" | "warn" | "error" | "na";
            verdict: {
                passed: boolean;
                exitCode: number;
                reasons: string[];
            };
            counts: {
                ok: number;
                warn: number;
                error: number;
                na: number;
                unknown: number;
            };
            summary: string[];
            checks: {
                id: string;
                status: "unknown" | "ok" | "warn" | "error" | "na";
                severity: "blocking" | "advisory";
                detail: string;
                evidence: Record<string, unknown> | null;
                remedy: {
                    description: string;
                    command: string | null;
                    safety: "read-only" | "network" | "local-write" | "global-install";
                } | null;
                title: string;
                scope: "runner" | "repository";
                decidedBy: string;
                durationMs: number;
                wanted?: string | undefined;
                promotedFrom?: "unknown" | "ok" | "warn" | "error" | "na" | undefined;
                cancelled?: boolean | undefined;
                notChecked?: {
                    what: string;
                    why: string;
                } | undefined;
                sameCauseAs?: string | undefined;
                informational?: boolean | undefined;
                reproduce?: string[] | undefined;
                findings?: string[] | undefined;
                location?: {
                    file: string;
                    line?: number | undefined;
                } | undefined;
                observed?: {
                    at: string;
                    source: string;
                    staleAfter?: string | undefined;
                } | undefined;
                source?: {
                    format: string;
                    id: string;
                } | undefined;
            }[];
            remedyClusters: {
                command: string;
                safety: "read-only" | "network" | "local-write" | "global-install";
                checkIds: string[];
                description: string;
            }[];
            tools: Record<string, {
                available: boolean;
                required: boolean;
                state?: "timed-out" | "not-started" | "ok" | "missing" | "broken" | "no-version" | "fetched-on-first-use" | undefined;
                version?: string | undefined;
                rawVersion?: string | undefined;
                path?: string | undefined;
                allPaths?: string[] | undefined;
                shadowed?: boolean | undefined;
                note?: string | undefined;
            }>;
            label: string;
            generatedAt: string;
            self: {
                version: string;
                path?: string | undefined;
            };
            runner: {
                os: string;
                arch: string;
                image?: string | undefined;
                imageVersion?: string | undefined;
            };
            ci?: {
                workflow?: string | undefined;
                job?: string | undefined;
                step?: string | undefined;
                matrix?: Record<string, unknown> | undefined;
                runId?: string | undefined;
                attempt?: number | undefined;
                sha?: string | undefined;
            } | undefined;
            sections?: Record<string, Record<string, unknown>> | undefined;
            drift?: {
                changes: {
                    kind: "tool" | "check" | "image" | "package" | "action" | "container" | "machine" | "env";
                    name: string;
                    from?: string | undefined;
                    to?: string | undefined;
                    job?: string | undefined;
                    source?: "inventory" | undefined;
                    suspect?: boolean | undefined;
                }[];
                baseline?: {
                    generatedAt: string;
                    runId?: string | undefined;
                    url?: string | undefined;
                } | undefined;
                comparisons?: {
                    counts: Record<string, number>;
                    job?: string | undefined;
                    sameCommit?: boolean | undefined;
                    runId?: string | undefined;
                    url?: string | undefined;
                }[] | undefined;
            } | undefined;
            phase?: "post" | undefined;
            diagnoses?: {
                cause: "code" | "disk-full" | "out-of-memory" | "resource-limit" | "missing-tool" | "missing-library" | "tool-version" | "permission" | "credentials" | "network" | "rate-limit" | "service" | "platform" | "runner" | "unknown";
                transient: boolean;
                reason: string;
                excerpt: {
                    line: number;
                    text: string;
                }[];
                remedy: {
                    description: string;
                    command: string | null;
                    safety: "read-only" | "network" | "local-write" | "global-install";
                } | null;
                job?: string | undefined;
                step?: string | undefined;
                url?: string | undefined;
                jobStatus?: "cancelled" | "success" | undefined;
                missingEvidence?: "log" | "outcome" | undefined;
                subject?: string | undefined;
                measured?: string[] | undefined;
                notes?: string[] | undefined;
            }[] | undefined;
            inventory?: {
                tools: Record<string, string>;
                machine: Record<string, string>;
                env: Record<string, string>;
                absent: {
                    tools: string[];
                    env: string[];
                };
                packages?: Record<string, string> | undefined;
            } | undefined;
            watch?: {
                kind: "memory" | "disk";
                totalBytes: number;
                samples: {
                    seconds: number;
                    usedBytes: number;
                }[];
                path?: string | undefined;
            }[] | undefined;
            legs?: {
                label: string;
                report: {
                    schemaVersion: 1;
                    status: "unknown" | "ok" | "warn" | "error" | "na";
                    repositoryStatus: "unknown" | "ok" | "warn" | "error" | "na";
                    verdict: {
                        passed: boolean;
                        exitCode: number;
                        reasons: string[];
                    };
                    counts: {
                        ok: number;
                        warn: number;
                        error: number;
                        na: number;
                        unknown: number;
                    };
                    summary: string[];
                    checks: {
                        id: string;
                        status: "unknown" | "ok" | "warn" | "error" | "na";
                        severity: "blocking" | "advisory";
                        detail: string;
                        evidence: Record<string, unknown> | null;
                        remedy: {
                            description: string;
                            command: string | null;
                            safety: "read-only" | "network" | "local-write" | "global-install";
                        } | null;
                        title: string;
                        scope: "runner" | "repository";
                        decidedBy: string;
                        durationMs: number;
                        wanted?: string | undefined;
                        promotedFrom?: "unknown" | "ok" | "warn" | "error" | "na" | undefined;
                        cancelled?: boolean | undefined;
                        notChecked?: {
                            what: string;
                            why: string;
                        } | undefined;
                        sameCauseAs?: string | undefined;
                        informational?: boolean | undefined;
                        reproduce?: string[] | undefined;
                        findings?: string[] | undefined;
                        location?: {
                            file: string;
                            line?: number | undefined;
                        } | undefined;
                        observed?: {
                            at: string;
                            source: string;
                            staleAfter?: string | undefined;
                        } | undefined;
                        source?: {
                            format: string;
                            id: string;
                        } | undefined;
                    }[];
                    remedyClusters: {
                        command: string;
                        safety: "read-only" | "network" | "local-write" | "global-install";
                        checkIds: string[];
                        description: string;
                    }[];
                    tools: Record<string, {
                        available: boolean;
                        required: boolean;
                        state?: "timed-out" | "not-started" | "ok" | "missing" | "broken" | "no-version" | "fetched-on-first-use" | undefined;
                        version?: string | undefined;
                        rawVersion?: string | undefined;
                        path?: string | undefined;
                        allPaths?: string[] | undefined;
                        shadowed?: boolean | undefined;
                        note?: string | undefined;
                    }>;
                    label: string;
                    generatedAt: string;
                    self: {
                        version: string;
                        path?: string | undefined;
                    };
                    runner: {
                        os: string;
                        arch: string;
                        image?: string | undefined;
                        imageVersion?: string | undefined;
                    };
                    ci?: {
                        workflow?: string | undefined;
                        job?: string | undefined;
                        step?: string | undefined;
                        matrix?: Record<string, unknown> | undefined;
                        runId?: string | undefined;
                        attempt?: number | undefined;
                        sha?: string | undefined;
                    } | undefined;
                    sections?: Record<string, Record<string, unknown>> | undefined;
                    drift?: {
                        changes: {
                            kind: "tool" | "check" | "image" | "package" | "action" | "container" | "machine" | "env";
                            name: string;
                            from?: string | undefined;
                            to?: string | undefined;
                            job?: string | undefined;
                            source?: "inventory" | undefined;
                            suspect?: boolean | undefined;
                        }[];
                        baseline?: {
                            generatedAt: string;
                            runId?: string | undefined;
                            url?: string | undefined;
                        } | undefined;
                        comparisons?: {
                            counts: Record<string, number>;
                            job?: string | undefined;
                            sameCommit?: boolean | undefined;
                            runId?: string | undefined;
                            url?: string | undefined;
                        }[] | undefined;
                    } | undefined;
                    phase?: "post" | undefined;
                    diagnoses?: {
                        cause: "code" | "disk-full" | "out-of-memory" | "resource-limit" | "missing-tool" | "missing-library" | "tool-version" | "permission" | "credentials" | "network" | "rate-limit" | "service" | "platform" | "runner" | "unknown";
                        transient: boolean;
                        reason: string;
                        excerpt: {
                            line: number;
                            text: string;
                        }[];
                        remedy: {
                            description: string;
                            command: string | null;
                            safety: "read-only" | "network" | "local-write" | "global-install";
                        } | null;
                        job?: string | undefined;
                        step?: string | undefined;
                        url?: string | undefined;
                        jobStatus?: "cancelled" | "success" | undefined;
                        missingEvidence?: "log" | "outcome" | undefined;
                        subject?: string | undefined;
                        measured?: string[] | undefined;
                        notes?: string[] | undefined;
                    }[] | undefined;
                    inventory?: {
                        tools: Record<string, string>;
                        machine: Record<string, string>;
                        env: Record<string, string>;
                        absent: {
                            tools: string[];
                            env: string[];
                        };
                        packages?: Record<string, string> | undefined;
                    } | undefined;
                    watch?: {
                        kind: "memory" | "disk";
                        totalBytes: number;
                        samples: {
                            seconds: number;
                            usedBytes: number;
                        }[];
                        path?: string | undefined;
                    }[] | undefined;
                };
            }[] | undefined;
            differences?: {
                tool: string;
                versions: Record<string, string>;
            }[] | undefined;
        }) => string;
    };
    markdown: {
        fileEnding: string;
        write: (report: {
            schemaVersion: 1;
            status: "unknown" | "ok" | "warn" | "error" | "na";
            repositoryStatus: "unknown" | "ok" | "warn" | "error" | "na";
            verdict: {
                passed: boolean;
                exitCode: number;
                reasons: string[];
            };
            counts: {
                ok: number;
                warn: number;
                error: number;
                na: number;
                unknown: number;
            };
            summary: string[];
            checks: {
                id: string;
                status: "unknown" | "ok" | "warn" | "error" | "na";
                severity: "blocking" | "advisory";
                detail: string;
                evidence: Record<string, unknown> | null;
                remedy: {
                    description: string;
                    command: string | null;
                    safety: "read-only" | "network" | "local-write" | "global-install";
                } | null;
                title: string;
                scope: "runner" | "repository";
                decidedBy: string;
                durationMs: number;
                wanted?: string | undefined;
                promotedFrom?: "unknown" | "ok" | "warn" | "error" | "na" | undefined;
                cancelled?: boolean | undefined;
                notChecked?: {
                    what: string;
                    why: string;
                } | undefined;
                sameCauseAs?: string | undefined;
                informational?: boolean | undefined;
                reproduce?: string[] | undefined;
                findings?: string[] | undefined;
                location?: {
                    file: string;
                    line?: number | undefined;
                } | undefined;
                observed?: {
                    at: string;
                    source: string;
                    staleAfter?: string | undefined;
                } | undefined;
                source?: {
                    format: string;
                    id: string;
                } | undefined;
            }[];
            remedyClusters: {
                command: string;
                safety: "read-only" | "network" | "local-write" | "global-install";
                checkIds: string[];
                description: string;
            }[];
            tools: Record<string, {
                available: boolean;
                required: boolean;
                state?: "timed-out" | "not-started" | "ok" | "missing" | "broken" | "no-version" | "fetched-on-first-use" | undefined;
                version?: string | undefined;
                rawVersion?: string | undefined;
                path?: string | undefined;
                allPaths?: string[] | undefined;
                shadowed?: boolean | undefined;
                note?: string | undefined;
            }>;
            label: string;
            generatedAt: string;
            self: {
                version: string;
                path?: string | undefined;
            };
            runner: {
                os: string;
                arch: string;
                image?: string | undefined;
                imageVersion?: string | undefined;
            };
            ci?: {
                workflow?: string | undefined;
                job?: string | undefined;
                step?: string | undefined;
                matrix?: Record<string, unknown> | undefined;
                runId?: string | undefined;
                attempt?: number | undefined;
                sha?: string | undefined;
            } | undefined;
            sections?: Record<string, Record<string, unknown>> | undefined;
            drift?: {
                changes: {
                    kind: "tool" | "check" | "image" | "package" | "action" | "container" | "machine" | "env";
                    name: string;
                    from?: string | undefined;
                    to?: string | undefined;
                    job?: string | undefined;
                    source?: "inventory" | undefined;
                    suspect?: boolean | undefined;
                }[];
                baseline?: {
                    generatedAt: string;
                    runId?: string | undefined;
                    url?: string | undefined;
                } | undefined;
                comparisons?: {
                    counts: Record<string, number>;
                    job?: string | undefined;
                    sameCommit?: boolean | undefined;
                    runId?: string | undefined;
                    url?: string | undefined;
                }[] | undefined;
            } | undefined;
            phase?: "post" | undefined;
            diagnoses?: {
                cause: "code" | "disk-full" | "out-of-memory" | "resource-limit" | "missing-tool" | "missing-library" | "tool-version" | "permission" | "credentials" | "network" | "rate-limit" | "service" | "platform" | "runner" | "unknown";
                transient: boolean;
                reason: string;
                excerpt: {
                    line: number;
                    text: string;
                }[];
                remedy: {
                    description: string;
                    command: string | null;
                    safety: "read-only" | "network" | "local-write" | "global-install";
                } | null;
                job?: string | undefined;
                step?: string | undefined;
                url?: string | undefined;
                jobStatus?: "cancelled" | "success" | undefined;
                missingEvidence?: "log" | "outcome" | undefined;
                subject?: string | undefined;
                measured?: string[] | undefined;
                notes?: string[] | undefined;
            }[] | undefined;
            inventory?: {
                tools: Record<string, string>;
                machine: Record<string, string>;
                env: Record<string, string>;
                absent: {
                    tools: string[];
                    env: string[];
                };
                packages?: Record<string, string> | undefined;
            } | undefined;
            watch?: {
                kind: "memory" | "disk";
                totalBytes: number;
                samples: {
                    seconds: number;
                    usedBytes: number;
                }[];
                path?: string | undefined;
            }[] | undefined;
            legs?: {
                label: string;
                report: {
                    schemaVersion: 1;
                    status: "unknown" | "ok" | "warn" | "error" | "na";
                    repositoryStatus: "unknown" | "ok" | "warn" | "error" | "na";
                    verdict: {
                        passed: boolean;
                        exitCode: number;
                        reasons: string[];
                    };
                    counts: {
                        ok: number;
                        warn: number;
                        error: number;
                        na: number;
                        unknown: number;
                    };
                    summary: string[];
                    checks: {
                        id: string;
                        status: "unknown" | "ok" | "warn" | "error" | "na";
                        severity: "blocking" | "advisory";
                        detail: string;
                        evidence: Record<string, unknown> | null;
                        remedy: {
                            description: string;
                            command: string | null;
                            safety: "read-only" | "network" | "local-write" | "global-install";
                        } | null;
                        title: string;
                        scope: "runner" | "repository";
                        decidedBy: string;
                        durationMs: number;
                        wanted?: string | undefined;
                        promotedFrom?: "unknown" | "ok" | "warn" | "error" | "na" | undefined;
                        cancelled?: boolean | undefined;
                        notChecked?: {
                            what: string;
                            why: string;
                        } | undefined;
                        sameCauseAs?: string | undefined;
                        informational?: boolean | undefined;
                        reproduce?: string[] | undefined;
                        findings?: string[] | undefined;
                        location?: {
                            file: string;
                            line?: number | undefined;
                        } | undefined;
                        observed?: {
                            at: string;
                            source: string;
                            staleAfter?: string | undefined;
                        } | undefined;
                        source?: {
                            format: string;
                            id: string;
                        } | undefined;
                    }[];
                    remedyClusters: {
                        command: string;
                        safety: "read-only" | "network" | "local-write" | "global-install";
                        checkIds: string[];
                        description: string;
                    }[];
                    tools: Record<string, {
                        available: boolean;
                        required: boolean;
                        state?: "timed-out" | "not-started" | "ok" | "missing" | "broken" | "no-version" | "fetched-on-first-use" | undefined;
                        version?: string | undefined;
                        rawVersion?: string | undefined;
                        path?: string | undefined;
                        allPaths?: string[] | undefined;
                        shadowed?: boolean | undefined;
                        note?: string | undefined;
                    }>;
                    label: string;
                    generatedAt: string;
                    self: {
                        version: string;
                        path?: string | undefined;
                    };
                    runner: {
                        os: string;
                        arch: string;
                        image?: string | undefined;
                        imageVersion?: string | undefined;
                    };
                    ci?: {
                        workflow?: string | undefined;
                        job?: string | undefined;
                        step?: string | undefined;
                        matrix?: Record<string, unknown> | undefined;
                        runId?: string | undefined;
                        attempt?: number | undefined;
                        sha?: string | undefined;
                    } | undefined;
                    sections?: Record<string, Record<string, unknown>> | undefined;
                    drift?: {
                        changes: {
                            kind: "tool" | "check" | "image" | "package" | "action" | "container" | "machine" | "env";
                            name: string;
                            from?: string | undefined;
                            to?: string | undefined;
                            job?: string | undefined;
                            source?: "inventory" | undefined;
                            suspect?: boolean | undefined;
                        }[];
                        baseline?: {
                            generatedAt: string;
                            runId?: string | undefined;
                            url?: string | undefined;
                        } | undefined;
                        comparisons?: {
                            counts: Record<string, number>;
                            job?: string | undefined;
                            sameCommit?: boolean | undefined;
                            runId?: string | undefined;
                            url?: string | undefined;
                        }[] | undefined;
                    } | undefined;
                    phase?: "post" | undefined;
                    diagnoses?: {
                        cause: "code" | "disk-full" | "out-of-memory" | "resource-limit" | "missing-tool" | "missing-library" | "tool-version" | "permission" | "credentials" | "network" | "rate-limit" | "service" | "platform" | "runner" | "unknown";
                        transient: boolean;
                        reason: string;
                        excerpt: {
                            line: number;
                            text: string;
                        }[];
                        remedy: {
                            description: string;
                            command: string | null;
                            safety: "read-only" | "network" | "local-write" | "global-install";
                        } | null;
                        job?: string | undefined;
                        step?: string | undefined;
                        url?: string | undefined;
                        jobStatus?: "cancelled" | "success" | undefined;
                        missingEvidence?: "log" | "outcome" | undefined;
                        subject?: string | undefined;
                        measured?: string[] | undefined;
                        notes?: string[] | undefined;
                    }[] | undefined;
                    inventory?: {
                        tools: Record<string, string>;
                        machine: Record<string, string>;
                        env: Record<string, string>;
                        absent: {
                            tools: string[];
                            env: string[];
                        };
                        packages?: Record<string, string> | undefined;
                    } | undefined;
                    watch?: {
                        kind: "memory" | "disk";
                        totalBytes: number;
                        samples: {
                            seconds: number;
                            usedBytes: number;
                        }[];
                        path?: string | undefined;
                    }[] | undefined;
                };
            }[] | undefined;
            differences?: {
                tool: string;
                versions: Record<string, string>;
            }[] | undefined;
        }) => Promise<string>;
    };
    junit: {
        fileEnding: string;
        write: (report: {
            schemaVersion: 1;
            status: "unknown" | "ok" | "warn" | "error" | "na";
            repositoryStatus: "unknown" | "ok" | "warn" | "error" | "na";
            verdict: {
                passed: boolean;
                exitCode: number;
                reasons: string[];
            };
            counts: {
                ok: number;
                warn: number;
                error: number;
                na: number;
                unknown: number;
            };
            summary: string[];
            checks: {
                id: string;
                status: "unknown" | "ok" | "warn" | "error" | "na";
                severity: "blocking" | "advisory";
                detail: string;
                evidence: Record<string, unknown> | null;
                remedy: {
                    description: string;
                    command: string | null;
                    safety: "read-only" | "network" | "local-write" | "global-install";
                } | null;
                title: string;
                scope: "runner" | "repository";
                decidedBy: string;
                durationMs: number;
                wanted?: string | undefined;
                promotedFrom?: "unknown" | "ok" | "warn" | "error" | "na" | undefined;
                cancelled?: boolean | undefined;
                notChecked?: {
                    what: string;
                    why: string;
                } | undefined;
                sameCauseAs?: string | undefined;
                informational?: boolean | undefined;
                reproduce?: string[] | undefined;
                findings?: string[] | undefined;
                location?: {
                    file: string;
                    line?: number | undefined;
                } | undefined;
                observed?: {
                    at: string;
                    source: string;
                    staleAfter?: string | undefined;
                } | undefined;
                source?: {
                    format: string;
                    id: string;
                } | undefined;
            }[];
            remedyClusters: {
                command: string;
                safety: "read-only" | "network" | "local-write" | "global-install";
                checkIds: string[];
                description: string;
            }[];
            tools: Record<string, {
                available: boolean;
                required: boolean;
                state?: "timed-out" | "not-started" | "ok" | "missing" | "broken" | "no-version" | "fetched-on-first-use" | undefined;
                version?: string | undefined;
                rawVersion?: string | undefined;
                path?: string | undefined;
                allPaths?: string[] | undefined;
                shadowed?: boolean | undefined;
                note?: string | undefined;
            }>;
            label: string;
            generatedAt: string;
            self: {
                version: string;
                path?: string | undefined;
            };
            runner: {
                os: string;
                arch: string;
                image?: string | undefined;
                imageVersion?: string | undefined;
            };
            ci?: {
                workflow?: string | undefined;
                job?: string | undefined;
                step?: string | undefined;
                matrix?: Record<string, unknown> | undefined;
                runId?: string | undefined;
                attempt?: number | undefined;
                sha?: string | undefined;
            } | undefined;
            sections?: Record<string, Record<string, unknown>> | undefined;
            drift?: {
                changes: {
                    kind: "tool" | "check" | "image" | "package" | "action" | "container" | "machine" | "env";
                    name: string;
                    from?: string | undefined;
                    to?: string | undefined;
                    job?: string | undefined;
                    source?: "inventory" | undefined;
                    suspect?: boolean | undefined;
                }[];
                baseline?: {
                    generatedAt: string;
                    runId?: string | undefined;
                    url?: string | undefined;
                } | undefined;
                comparisons?: {
                    counts: Record<string, number>;
                    job?: string | undefined;
                    sameCommit?: boolean | undefined;
                    runId?: string | undefined;
                    url?: string | undefined;
                }[] | undefined;
            } | undefined;
            phase?: "post" | undefined;
            diagnoses?: {
                cause: "code" | "disk-full" | "out-of-memory" | "resource-limit" | "missing-tool" | "missing-library" | "tool-version" | "permission" | "credentials" | "network" | "rate-limit" | "service" | "platform" | "runner" | "unknown";
                transient: boolean;
                reason: string;
                excerpt: {
                    line: number;
                    text: string;
                }[];
                remedy: {
                    description: string;
                    command: string | null;
                    safety: "read-only" | "network" | "local-write" | "global-install";
                } | null;
                job?: string | undefined;
                step?: string | undefined;
                url?: string | undefined;
                jobStatus?: "cancelled" | "success" | undefined;
                missingEvidence?: "log" | "outcome" | undefined;
                subject?: string | undefined;
                measured?: string[] | undefined;
                notes?: string[] | undefined;
            }[] | undefined;
            inventory?: {
                tools: Record<string, string>;
                machine: Record<string, string>;
                env: Record<string, string>;
                absent: {
                    tools: string[];
                    env: string[];
                };
                packages?: Record<string, string> | undefined;
            } | undefined;
            watch?: {
                kind: "memory" | "disk";
                totalBytes: number;
                samples: {
                    seconds: number;
                    usedBytes: number;
                }[];
                path?: string | undefined;
            }[] | undefined;
            legs?: {
                label: string;
                report: {
                    schemaVersion: 1;
                    status: "unknown" | "ok" | "warn" | "error" | "na";
                    repositoryStatus: "unknown" | "ok" | "warn" | "error" | "na";
                    verdict: {
                        passed: boolean;
                        exitCode: number;
                        reasons: string[];
                    };
                    counts: {
                        ok: number;
                        warn: number;
                        error: number;
                        na: number;
                        unknown: number;
                    };
                    summary: string[];
                    checks: {
                        id: string;
                        status: "unknown" | "ok" | "warn" | "error" | "na";
                        severity: "blocking" | "advisory";
                        detail: string;
                        evidence: Record<string, unknown> | null;
                        remedy: {
                            description: string;
                            command: string | null;
                            safety: "read-only" | "network" | "local-write" | "global-install";
                        } | null;
                        title: string;
                        scope: "runner" | "repository";
                        decidedBy: string;
                        durationMs: number;
                        wanted?: string | undefined;
                        promotedFrom?: "unknown" | "ok" | "warn" | "error" | "na" | undefined;
                        cancelled?: boolean | undefined;
                        notChecked?: {
                            what: string;
                            why: string;
                        } | undefined;
                        sameCauseAs?: string | undefined;
                        informational?: boolean | undefined;
                        reproduce?: string[] | undefined;
                        findings?: string[] | undefined;
                        location?: {
                            file: string;
                            line?: number | undefined;
                        } | undefined;
                        observed?: {
                            at: string;
                            source: string;
                            staleAfter?: string | undefined;
                        } | undefined;
                        source?: {
                            format: string;
                            id: string;
                        } | undefined;
                    }[];
                    remedyClusters: {
                        command: string;
                        safety: "read-only" | "network" | "local-write" | "global-install";
                        checkIds: string[];
                        description: string;
                    }[];
                    tools: Record<string, {
                        available: boolean;
                        required: boolean;
                        state?: "timed-out" | "not-started" | "ok" | "missing" | "broken" | "no-version" | "fetched-on-first-use" | undefined;
                        version?: string | undefined;
                        rawVersion?: string | undefined;
                        path?: string | undefined;
                        allPaths?: string[] | undefined;
                        shadowed?: boolean | undefined;
                        note?: string | undefined;
                    }>;
                    label: string;
                    generatedAt: string;
                    self: {
                        version: string;
                        path?: string | undefined;
                    };
                    runner: {
                        os: string;
                        arch: string;
                        image?: string | undefined;
                        imageVersion?: string | undefined;
                    };
                    ci?: {
                        workflow?: string | undefined;
                        job?: string | undefined;
                        step?: string | undefined;
                        matrix?: Record<string, unknown> | undefined;
                        runId?: string | undefined;
                        attempt?: number | undefined;
                        sha?: string | undefined;
                    } | undefined;
                    sections?: Record<string, Record<string, unknown>> | undefined;
                    drift?: {
                        changes: {
                            kind: "tool" | "check" | "image" | "package" | "action" | "container" | "machine" | "env";
                            name: string;
                            from?: string | undefined;
                            to?: string | undefined;
                            job?: string | undefined;
                            source?: "inventory" | undefined;
                            suspect?: boolean | undefined;
                        }[];
                        baseline?: {
                            generatedAt: string;
                            runId?: string | undefined;
                            url?: string | undefined;
                        } | undefined;
                        comparisons?: {
                            counts: Record<string, number>;
                            job?: string | undefined;
                            sameCommit?: boolean | undefined;
                            runId?: string | undefined;
                            url?: string | undefined;
                        }[] | undefined;
                    } | undefined;
                    phase?: "post" | undefined;
                    diagnoses?: {
                        cause: "code" | "disk-full" | "out-of-memory" | "resource-limit" | "missing-tool" | "missing-library" | "tool-version" | "permission" | "credentials" | "network" | "rate-limit" | "service" | "platform" | "runner" | "unknown";
                        transient: boolean;
                        reason: string;
                        excerpt: {
                            line: number;
                            text: string;
                        }[];
                        remedy: {
                            description: string;
                            command: string | null;
                            safety: "read-only" | "network" | "local-write" | "global-install";
                        } | null;
                        job?: string | undefined;
                        step?: string | undefined;
                        url?: string | undefined;
                        jobStatus?: "cancelled" | "success" | undefined;
                        missingEvidence?: "log" | "outcome" | undefined;
                        subject?: string | undefined;
                        measured?: string[] | undefined;
                        notes?: string[] | undefined;
                    }[] | undefined;
                    inventory?: {
                        tools: Record<string, string>;
                        machine: Record<string, string>;
                        env: Record<string, string>;
                        absent: {
                            tools: string[];
                            env: string[];
                        };
                        packages?: Record<string, string> | undefined;
                    } | undefined;
                    watch?: {
                        kind: "memory" | "disk";
                        totalBytes: number;
                        samples: {
                            seconds: number;
                            usedBytes: number;
                        }[];
                        path?: string | undefined;
                    }[] | undefined;
                };
            }[] | undefined;
            differences?: {
                tool: string;
                versions: Record<string, string>;
            }[] | undefined;
        }) => Promise<string>;
    };
};
export type FormatName = keyof typeof REGISTRY;
/** Every format that a report can be written in. A run loads the code of those that it uses. */
export declare const FORMATS: Readonly<Record<FormatName, Format>>;
export declare const FORMAT_NAMES: FormatName[];
export declare function formatReport(report: Report, format: FormatName, style?: TerminalStyle): Promise<string>;
export {};
