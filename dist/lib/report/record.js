/** A whole record, with its members in the order of doctor.json and its defaults filled in. */
export function toRecord(parts) {
    const record = {
        id: parts.id,
        status: parts.status,
        severity: parts.severity ?? "blocking",
        detail: parts.detail,
        evidence: parts.evidence ?? null,
        remedy: parts.remedy ?? null,
        title: parts.title ?? parts.id,
        scope: parts.scope ?? "runner",
        decidedBy: parts.decidedBy,
        durationMs: parts.durationMs ?? 0,
    };
    if (parts.wanted)
        record.wanted = parts.wanted;
    if (parts.cancelled)
        record.cancelled = true;
    if (parts.notChecked)
        record.notChecked = parts.notChecked;
    if (parts.sameCauseAs)
        record.sameCauseAs = parts.sameCauseAs;
    if (parts.informational)
        record.informational = true;
    if (parts.reproduce?.length)
        record.reproduce = parts.reproduce;
    if (parts.findings?.length)
        record.findings = parts.findings;
    if (parts.location)
        record.location = parts.location;
    if (parts.observed)
        record.observed = parts.observed;
    if (parts.source)
        record.source = parts.source;
    return record;
}
