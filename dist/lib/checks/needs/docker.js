import { createRemedy } from "../../report/remedies.js";
import { shortenToLine } from "../../wording/shorten.js";
import { listActiveDeclarations } from "../pins/programs.js";
export const DOCKER_DAEMON_ID = "need-docker-daemon";
/** Whether Docker's daemon answers its own client, where Docker is required or a later step uses it. */
export function planDockerCheck(context, place) {
    const { toolbox } = context;
    const [declared] = listActiveDeclarations(context, "docker");
    const uses = place.kind === "job" ? place.job.tools.filter(({ tool }) => tool === "docker") : [];
    const certainUse = uses.find(({ doubt }) => !doubt);
    if (!declared?.required && !certainUse)
        return [];
    const spec = declared ?? { name: "docker", origin: "need" };
    // Another check reports a client that is missing.
    if (toolbox.locate(spec).copies.length === 0)
        return [];
    const laterStart = certainUse ? undefined : uses.find(({ doubt }) => doubt?.kind !== "conditional")?.doubt;
    const probe = async (host, signal) => {
        const [client, info] = await Promise.all([
            toolbox.inspect(spec, signal),
            toolbox.ask({ ...spec, args: ["info"] }, signal),
        ]);
        if (info?.exitCode === 0)
            return { status: "ok", detail: "Docker's daemon answers" };
        if (declared && client.state === "broken")
            return { status: "na", detail: "Docker's client is broken" };
        const complaint = shortenToLine(info?.stderr.trim() || info?.stdout.trim().split("\n").at(-1) || "", 240);
        const detail = `Docker's daemon does not answer: docker info ${info?.ending}${complaint && `: ${complaint}`}`;
        if (laterStart)
            return { status: "na", detail: `${detail}, but ${laterStart.reason}` };
        return {
            status: "warn",
            detail,
            location: certainUse && { file: certainUse.file, line: certainUse.line },
            remedy: suggestRemedy(host, complaint),
            reproduce: ["docker info"],
        };
    };
    const why = certainUse ? "a later step uses Docker" : "Docker is required";
    return [{ id: DOCKER_DAEMON_ID, title: "Docker's daemon", why, wanted: "running", probe }];
}
function suggestRemedy(host, complaint) {
    if (/permission denied/i.test(complaint)) {
        const command = host.platform === "linux" ? 'sudo usermod -aG docker "$USER"' : null;
        return createRemedy("global-install", "Let this user reach Docker's socket, and then start a new session", command);
    }
    if (host.env.DOCKER_HOST) {
        return createRemedy("read-only", "Start the daemon that DOCKER_HOST names, or correct that variable");
    }
    if (host.platform !== "linux")
        return createRemedy("local-write", "Start Docker Desktop, or what runs Docker here");
    if (host.which("systemctl").length > 0) {
        return createRemedy("global-install", "Start Docker's daemon", `${host.uid === 0 ? "" : "sudo "}systemctl start docker`);
    }
    return createRemedy("global-install", "Start Docker's daemon. In a container, mount its socket or set DOCKER_HOST");
}
