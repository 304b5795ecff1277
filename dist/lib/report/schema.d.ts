import * as z from "zod";
import { type changeSchema, type comparisonSchema, diagnosisSchema, driftSchema, inventorySchema, remedySchema, usageSchema } from "./evidence-schema.js";
declare const checkSchema: z.ZodObject<{
    id: z.ZodString;
    status: z.ZodEnum<{
        unknown: "unknown";
        ok: "ok";
        warn: "warn";
        error: "error";
        na: "na";
    }>;
    severity: z.ZodEnum<{
        blocking: "blocking";
        advisory: "advisory";
    }>;
    detail: z.ZodString;
    evidence: z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    remedy: z.ZodNullable<z.ZodObject<{
        description: z.ZodString;
        command: z.ZodNullable<z.ZodString>;
        safety: z.ZodEnum<{
            "read-only": "read-only";
            network: "network";
            "local-write": "local-write";
            "global-install": "global-install";
        }>;
    }, z.core.$strip>>;
    title: z.ZodString;
    scope: z.ZodEnum<{
        runner: "runner";
        repository: "repository";
    }>;
    decidedBy: z.ZodString;
    durationMs: z.ZodNumber;
    wanted: z.ZodOptional<z.ZodString>;
    promotedFrom: z.ZodOptional<z.ZodEnum<{
        unknown: "unknown";
        ok: "ok";
        warn: "warn";
        error: "error";
        na: "na";
    }>>;
    cancelled: z.ZodOptional<z.ZodBoolean>;
    notChecked: z.ZodOptional<z.ZodObject<{
        what: z.ZodString;
        why: z.ZodString;
    }, z.core.$strip>>;
    sameCauseAs: z.ZodOptional<z.ZodString>;
    informational: z.ZodOptional<z.ZodBoolean>;
    reproduce: z.ZodOptional<z.ZodArray<z.ZodString>>;
    findings: z.ZodOptional<z.ZodArray<z.ZodString>>;
    location: z.ZodOptional<z.ZodObject<{
        file: z.ZodString;
        line: z.ZodOptional<z.ZodInt>;
    }, z.core.$strip>>;
    observed: z.ZodOptional<z.ZodObject<{
        at: z.ZodString;
        source: z.ZodString;
        staleAfter: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    source: z.ZodOptional<z.ZodObject<{
        format: z.ZodString;
        id: z.ZodString;
    }, z.core.$strip>>;
}, z.core.$strip>;
declare const toolSchema: z.ZodObject<{
    available: z.ZodBoolean;
    required: z.ZodBoolean;
    state: z.ZodOptional<z.ZodEnum<{
        "timed-out": "timed-out";
        "not-started": "not-started";
        ok: "ok";
        missing: "missing";
        broken: "broken";
        "no-version": "no-version";
        "fetched-on-first-use": "fetched-on-first-use";
    }>>;
    version: z.ZodOptional<z.ZodString>;
    rawVersion: z.ZodOptional<z.ZodString>;
    path: z.ZodOptional<z.ZodString>;
    allPaths: z.ZodOptional<z.ZodArray<z.ZodString>>;
    shadowed: z.ZodOptional<z.ZodBoolean>;
    note: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export declare const reportSchema: z.ZodObject<{
    schemaVersion: z.ZodLiteral<1>;
    status: z.ZodEnum<{
        unknown: "unknown";
        ok: "ok";
        warn: "warn";
        error: "error";
        na: "na";
    }>;
    repositoryStatus: z.ZodEnum<{
        unknown: "unknown";
        ok: "ok";
        warn: "warn";
        error: "error";
        na: "na";
    }>;
    verdict: z.ZodObject<{
        passed: z.ZodBoolean;
        exitCode: z.ZodInt;
        reasons: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    counts: z.ZodObject<{
        ok: z.ZodInt;
        warn: z.ZodInt;
        error: z.ZodInt;
        na: z.ZodInt;
        unknown: z.ZodInt;
    }, z.core.$strip>;
    summary: z.ZodArray<z.ZodString>;
    checks: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        status: z.ZodEnum<{
            unknown: "unknown";
            ok: "ok";
            warn: "warn";
            error: "error";
            na: "na";
        }>;
        severity: z.ZodEnum<{
            blocking: "blocking";
            advisory: "advisory";
        }>;
        detail: z.ZodString;
        evidence: z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
        remedy: z.ZodNullable<z.ZodObject<{
            description: z.ZodString;
            command: z.ZodNullable<z.ZodString>;
            safety: z.ZodEnum<{
                "read-only": "read-only";
                network: "network";
                "local-write": "local-write";
                "global-install": "global-install";
            }>;
        }, z.core.$strip>>;
        title: z.ZodString;
        scope: z.ZodEnum<{
            runner: "runner";
            repository: "repository";
        }>;
        decidedBy: z.ZodString;
        durationMs: z.ZodNumber;
        wanted: z.ZodOptional<z.ZodString>;
        promotedFrom: z.ZodOptional<z.ZodEnum<{
            unknown: "unknown";
            ok: "ok";
            warn: "warn";
            error: "error";
            na: "na";
        }>>;
        cancelled: z.ZodOptional<z.ZodBoolean>;
        notChecked: z.ZodOptional<z.ZodObject<{
            what: z.ZodString;
            why: z.ZodString;
        }, z.core.$strip>>;
        sameCauseAs: z.ZodOptional<z.ZodString>;
        informational: z.ZodOptional<z.ZodBoolean>;
        reproduce: z.ZodOptional<z.ZodArray<z.ZodString>>;
        findings: z.ZodOptional<z.ZodArray<z.ZodString>>;
        location: z.ZodOptional<z.ZodObject<{
            file: z.ZodString;
            line: z.ZodOptional<z.ZodInt>;
        }, z.core.$strip>>;
        observed: z.ZodOptional<z.ZodObject<{
            at: z.ZodString;
            source: z.ZodString;
            staleAfter: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        source: z.ZodOptional<z.ZodObject<{
            format: z.ZodString;
            id: z.ZodString;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    remedyClusters: z.ZodArray<z.ZodObject<{
        command: z.ZodString;
        safety: z.ZodEnum<{
            "read-only": "read-only";
            network: "network";
            "local-write": "local-write";
            "global-install": "global-install";
        }>;
        checkIds: z.ZodArray<z.ZodString>;
        description: z.ZodString;
    }, z.core.$strip>>;
    tools: z.ZodRecord<z.ZodString, z.ZodObject<{
        available: z.ZodBoolean;
        required: z.ZodBoolean;
        state: z.ZodOptional<z.ZodEnum<{
            "timed-out": "timed-out";
            "not-started": "not-started";
            ok: "ok";
            missing: "missing";
            broken: "broken";
            "no-version": "no-version";
            "fetched-on-first-use": "fetched-on-first-use";
        }>>;
        version: z.ZodOptional<z.ZodString>;
        rawVersion: z.ZodOptional<z.ZodString>;
        path: z.ZodOptional<z.ZodString>;
        allPaths: z.ZodOptional<z.ZodArray<z.ZodString>>;
        shadowed: z.ZodOptional<z.ZodBoolean>;
        note: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    label: z.ZodString;
    generatedAt: z.ZodString;
    self: z.ZodObject<{
        version: z.ZodString;
        path: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    runner: z.ZodObject<{
        os: z.ZodString;
        arch: z.ZodString;
        image: z.ZodOptional<z.ZodString>;
        imageVersion: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    ci: z.ZodOptional<z.ZodObject<{
        workflow: z.ZodOptional<z.ZodString>;
        job: z.ZodOptional<z.ZodString>;
        step: z.ZodOptional<z.ZodString>;
        matrix: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
        runId: z.ZodOptional<z.ZodString>;
        attempt: z.ZodOptional<z.ZodInt>;
        sha: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    sections: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>>>;
    drift: z.ZodOptional<z.ZodObject<{
        baseline: z.ZodOptional<z.ZodObject<{
            generatedAt: z.ZodString;
            runId: z.ZodOptional<z.ZodString>;
            url: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        changes: z.ZodArray<z.ZodObject<{
            kind: z.ZodEnum<{
                tool: "tool";
                check: "check";
                image: "image";
                package: "package";
                action: "action";
                container: "container";
                machine: "machine";
                env: "env";
            }>;
            name: z.ZodString;
            from: z.ZodOptional<z.ZodString>;
            to: z.ZodOptional<z.ZodString>;
            job: z.ZodOptional<z.ZodString>;
            source: z.ZodOptional<z.ZodLiteral<"inventory">>;
            suspect: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>>;
        comparisons: z.ZodOptional<z.ZodArray<z.ZodObject<{
            job: z.ZodOptional<z.ZodString>;
            counts: z.ZodRecord<z.ZodString, z.ZodInt>;
            sameCommit: z.ZodOptional<z.ZodBoolean>;
            runId: z.ZodOptional<z.ZodString>;
            url: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>>;
    }, z.core.$strip>>;
    phase: z.ZodOptional<z.ZodLiteral<"post">>;
    diagnoses: z.ZodOptional<z.ZodArray<z.ZodObject<{
        job: z.ZodOptional<z.ZodString>;
        step: z.ZodOptional<z.ZodString>;
        url: z.ZodOptional<z.ZodString>;
        jobStatus: z.ZodOptional<z.ZodEnum<{
            cancelled: "cancelled";
            success: "success";
        }>>;
        missingEvidence: z.ZodOptional<z.ZodEnum<{
            log: "log";
            outcome: "outcome";
        }>>;
        cause: z.ZodEnum<{
            code: "code";
            "disk-full": "disk-full";
            "out-of-memory": "out-of-memory";
            "resource-limit": "resource-limit";
            "missing-tool": "missing-tool";
            "missing-library": "missing-library";
            "tool-version": "tool-version";
            permission: "permission";
            credentials: "credentials";
            network: "network";
            "rate-limit": "rate-limit";
            service: "service";
            platform: "platform";
            runner: "runner";
            unknown: "unknown";
        }>;
        subject: z.ZodOptional<z.ZodString>;
        transient: z.ZodBoolean;
        reason: z.ZodString;
        excerpt: z.ZodArray<z.ZodObject<{
            line: z.ZodInt;
            text: z.ZodString;
        }, z.core.$strip>>;
        measured: z.ZodOptional<z.ZodArray<z.ZodString>>;
        remedy: z.ZodNullable<z.ZodObject<{
            description: z.ZodString;
            command: z.ZodNullable<z.ZodString>;
            safety: z.ZodEnum<{
                "read-only": "read-only";
                network: "network";
                "local-write": "local-write";
                "global-install": "global-install";
            }>;
        }, z.core.$strip>>;
        notes: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>>;
    inventory: z.ZodOptional<z.ZodObject<{
        tools: z.ZodRecord<z.ZodString, z.ZodString>;
        packages: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        machine: z.ZodRecord<z.ZodString, z.ZodString>;
        env: z.ZodRecord<z.ZodString, z.ZodString>;
        absent: z.ZodObject<{
            tools: z.ZodArray<z.ZodString>;
            env: z.ZodArray<z.ZodString>;
        }, z.core.$strip>;
    }, z.core.$strip>>;
    watch: z.ZodOptional<z.ZodArray<z.ZodObject<{
        kind: z.ZodEnum<{
            memory: "memory";
            disk: "disk";
        }>;
        path: z.ZodOptional<z.ZodString>;
        totalBytes: z.ZodNumber;
        samples: z.ZodArray<z.ZodObject<{
            seconds: z.ZodNumber;
            usedBytes: z.ZodNumber;
        }, z.core.$strip>>;
    }, z.core.$strip>>>;
    legs: z.ZodOptional<z.ZodArray<z.ZodObject<{
        label: z.ZodString;
        report: z.ZodObject<{
            schemaVersion: z.ZodLiteral<1>;
            status: z.ZodEnum<{
                unknown: "unknown";
                ok: "ok";
                warn: "warn";
                error: "error";
                na: "na";
            }>;
            repositoryStatus: z.ZodEnum<{
                unknown: "unknown";
                ok: "ok";
                warn: "warn";
                error: "error";
                na: "na";
            }>;
            verdict: z.ZodObject<{
                passed: z.ZodBoolean;
                exitCode: z.ZodInt;
                reasons: z.ZodArray<z.ZodString>;
            }, z.core.$strip>;
            counts: z.ZodObject<{
                ok: z.ZodInt;
                warn: z.ZodInt;
                error: z.ZodInt;
                na: z.ZodInt;
                unknown: z.ZodInt;
            }, z.core.$strip>;
            summary: z.ZodArray<z.ZodString>;
            checks: z.ZodArray<z.ZodObject<{
                id: z.ZodString;
                status: z.ZodEnum<{
                    unknown: "unknown";
                    ok: "ok";
                    warn: "warn";
                    error: "error";
                    na: "na";
                }>;
                severity: z.ZodEnum<{
                    blocking: "blocking";
                    advisory: "advisory";
                }>;
                detail: z.ZodString;
                evidence: z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
                remedy: z.ZodNullable<z.ZodObject<{
                    description: z.ZodString;
                    command: z.ZodNullable<z.ZodString>;
                    safety: z.ZodEnum<{
                        "read-only": "read-only";
                        network: "network";
                        "local-write": "local-write";
                        "global-install": "global-install";
                    }>;
                }, z.core.$strip>>;
                title: z.ZodString;
                scope: z.ZodEnum<{
                    runner: "runner";
                    repository: "repository";
                }>;
                decidedBy: z.ZodString;
                durationMs: z.ZodNumber;
                wanted: z.ZodOptional<z.ZodString>;
                promotedFrom: z.ZodOptional<z.ZodEnum<{
                    unknown: "unknown";
                    ok: "ok";
                    warn: "warn";
                    error: "error";
                    na: "na";
                }>>;
                cancelled: z.ZodOptional<z.ZodBoolean>;
                notChecked: z.ZodOptional<z.ZodObject<{
                    what: z.ZodString;
                    why: z.ZodString;
                }, z.core.$strip>>;
                sameCauseAs: z.ZodOptional<z.ZodString>;
                informational: z.ZodOptional<z.ZodBoolean>;
                reproduce: z.ZodOptional<z.ZodArray<z.ZodString>>;
                findings: z.ZodOptional<z.ZodArray<z.ZodString>>;
                location: z.ZodOptional<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodOptional<z.ZodInt>;
                }, z.core.$strip>>;
                observed: z.ZodOptional<z.ZodObject<{
                    at: z.ZodString;
                    source: z.ZodString;
                    staleAfter: z.ZodOptional<z.ZodString>;
                }, z.core.$strip>>;
                source: z.ZodOptional<z.ZodObject<{
                    format: z.ZodString;
                    id: z.ZodString;
                }, z.core.$strip>>;
            }, z.core.$strip>>;
            remedyClusters: z.ZodArray<z.ZodObject<{
                command: z.ZodString;
                safety: z.ZodEnum<{
                    "read-only": "read-only";
                    network: "network";
                    "local-write": "local-write";
                    "global-install": "global-install";
                }>;
                checkIds: z.ZodArray<z.ZodString>;
                description: z.ZodString;
            }, z.core.$strip>>;
            tools: z.ZodRecord<z.ZodString, z.ZodObject<{
                available: z.ZodBoolean;
                required: z.ZodBoolean;
                state: z.ZodOptional<z.ZodEnum<{
                    "timed-out": "timed-out";
                    "not-started": "not-started";
                    ok: "ok";
                    missing: "missing";
                    broken: "broken";
                    "no-version": "no-version";
                    "fetched-on-first-use": "fetched-on-first-use";
                }>>;
                version: z.ZodOptional<z.ZodString>;
                rawVersion: z.ZodOptional<z.ZodString>;
                path: z.ZodOptional<z.ZodString>;
                allPaths: z.ZodOptional<z.ZodArray<z.ZodString>>;
                shadowed: z.ZodOptional<z.ZodBoolean>;
                note: z.ZodOptional<z.ZodString>;
            }, z.core.$strip>>;
            label: z.ZodString;
            generatedAt: z.ZodString;
            self: z.ZodObject<{
                version: z.ZodString;
                path: z.ZodOptional<z.ZodString>;
            }, z.core.$strip>;
            runner: z.ZodObject<{
                os: z.ZodString;
                arch: z.ZodString;
                image: z.ZodOptional<z.ZodString>;
                imageVersion: z.ZodOptional<z.ZodString>;
            }, z.core.$strip>;
            ci: z.ZodOptional<z.ZodObject<{
                workflow: z.ZodOptional<z.ZodString>;
                job: z.ZodOptional<z.ZodString>;
                step: z.ZodOptional<z.ZodString>;
                matrix: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
                runId: z.ZodOptional<z.ZodString>;
                attempt: z.ZodOptional<z.ZodInt>;
                sha: z.ZodOptional<z.ZodString>;
            }, z.core.$strip>>;
            sections: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>>>;
            drift: z.ZodOptional<z.ZodObject<{
                baseline: z.ZodOptional<z.ZodObject<{
                    generatedAt: z.ZodString;
                    runId: z.ZodOptional<z.ZodString>;
                    url: z.ZodOptional<z.ZodString>;
                }, z.core.$strip>>;
                changes: z.ZodArray<z.ZodObject<{
                    kind: z.ZodEnum<{
                        tool: "tool";
                        check: "check";
                        image: "image";
                        package: "package";
                        action: "action";
                        container: "container";
                        machine: "machine";
                        env: "env";
                    }>;
                    name: z.ZodString;
                    from: z.ZodOptional<z.ZodString>;
                    to: z.ZodOptional<z.ZodString>;
                    job: z.ZodOptional<z.ZodString>;
                    source: z.ZodOptional<z.ZodLiteral<"inventory">>;
                    suspect: z.ZodOptional<z.ZodBoolean>;
                }, z.core.$strip>>;
                comparisons: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    job: z.ZodOptional<z.ZodString>;
                    counts: z.ZodRecord<z.ZodString, z.ZodInt>;
                    sameCommit: z.ZodOptional<z.ZodBoolean>;
                    runId: z.ZodOptional<z.ZodString>;
                    url: z.ZodOptional<z.ZodString>;
                }, z.core.$strip>>>;
            }, z.core.$strip>>;
            phase: z.ZodOptional<z.ZodLiteral<"post">>;
            diagnoses: z.ZodOptional<z.ZodArray<z.ZodObject<{
                job: z.ZodOptional<z.ZodString>;
                step: z.ZodOptional<z.ZodString>;
                url: z.ZodOptional<z.ZodString>;
                jobStatus: z.ZodOptional<z.ZodEnum<{
                    cancelled: "cancelled";
                    success: "success";
                }>>;
                missingEvidence: z.ZodOptional<z.ZodEnum<{
                    log: "log";
                    outcome: "outcome";
                }>>;
                cause: z.ZodEnum<{
                    code: "code";
                    "disk-full": "disk-full";
                    "out-of-memory": "out-of-memory";
                    "resource-limit": "resource-limit";
                    "missing-tool": "missing-tool";
                    "missing-library": "missing-library";
                    "tool-version": "tool-version";
                    permission: "permission";
                    credentials: "credentials";
                    network: "network";
                    "rate-limit": "rate-limit";
                    service: "service";
                    platform: "platform";
                    runner: "runner";
                    unknown: "unknown";
                }>;
                subject: z.ZodOptional<z.ZodString>;
                transient: z.ZodBoolean;
                reason: z.ZodString;
                excerpt: z.ZodArray<z.ZodObject<{
                    line: z.ZodInt;
                    text: z.ZodString;
                }, z.core.$strip>>;
                measured: z.ZodOptional<z.ZodArray<z.ZodString>>;
                remedy: z.ZodNullable<z.ZodObject<{
                    description: z.ZodString;
                    command: z.ZodNullable<z.ZodString>;
                    safety: z.ZodEnum<{
                        "read-only": "read-only";
                        network: "network";
                        "local-write": "local-write";
                        "global-install": "global-install";
                    }>;
                }, z.core.$strip>>;
                notes: z.ZodOptional<z.ZodArray<z.ZodString>>;
            }, z.core.$strip>>>;
            inventory: z.ZodOptional<z.ZodObject<{
                tools: z.ZodRecord<z.ZodString, z.ZodString>;
                packages: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
                machine: z.ZodRecord<z.ZodString, z.ZodString>;
                env: z.ZodRecord<z.ZodString, z.ZodString>;
                absent: z.ZodObject<{
                    tools: z.ZodArray<z.ZodString>;
                    env: z.ZodArray<z.ZodString>;
                }, z.core.$strip>;
            }, z.core.$strip>>;
            watch: z.ZodOptional<z.ZodArray<z.ZodObject<{
                kind: z.ZodEnum<{
                    memory: "memory";
                    disk: "disk";
                }>;
                path: z.ZodOptional<z.ZodString>;
                totalBytes: z.ZodNumber;
                samples: z.ZodArray<z.ZodObject<{
                    seconds: z.ZodNumber;
                    usedBytes: z.ZodNumber;
                }, z.core.$strip>>;
            }, z.core.$strip>>>;
        }, z.core.$strip>;
    }, z.core.$strip>>>;
    differences: z.ZodOptional<z.ZodArray<z.ZodObject<{
        tool: z.ZodString;
        versions: z.ZodRecord<z.ZodString, z.ZodString>;
    }, z.core.$strip>>>;
}, z.core.$strip>;
export type Remedy = z.infer<typeof remedySchema>;
export type CheckRecord = z.infer<typeof checkSchema>;
export type ToolRecord = z.infer<typeof toolSchema>;
export type Change = z.infer<typeof changeSchema>;
export type Comparison = z.infer<typeof comparisonSchema>;
export type Drift = z.infer<typeof driftSchema>;
export type Diagnosis = z.infer<typeof diagnosisSchema>;
export type Inventory = z.infer<typeof inventorySchema>;
export type Usage = z.infer<typeof usageSchema>;
/** doctor.json. */
export type Report = z.infer<typeof reportSchema>;
export {};
