import { getErrorMessage, ignoreErrors } from "../../errors.js";
import type { Host } from "../../host/types.js";
import { isObject, type JsonObject } from "../../parsing/json.js";
import type { Observation } from "./observation.js";

interface Service {
  name: string;
  hostname: string;
  ports: number[];
}

/** Connects once to each service container that the `job` context lists with a published port. */
export async function probeServices(host: Host, job: JsonObject, signal: AbortSignal): Promise<Observation[]> {
  const observations = await Promise.all(listServices(job).map((service) => probeService(host, service, signal)));
  if (!observations.some(({ kind }) => kind === "service-down")) return observations;
  const udpOnlyNames = await findUdpOnlyServices(host);
  return observations.filter((each) => each.kind !== "service-down" || !udpOnlyNames.includes(each.name));
}

/** Such a service refuses a TCP connection however well it is. The `job` context omits protocols, so the workflow is read. */
async function findUdpOnlyServices(host: Host): Promise<string[]> {
  const { listWorkflowFiles, readWorkflow } = await import("../../checks/needs/workflow/definitions.js");
  const root = host.env.GITHUB_WORKSPACE ?? host.cwd;
  const files = ignoreErrors(() => listWorkflowFiles(host, root)) ?? [];
  const workflows = await Promise.all(files.map((file) => readWorkflow(host, root, file).catch(() => undefined)));
  const ownJobs = workflows.flatMap((workflow) => workflow?.jobs ?? []).filter(({ id }) => id === host.env.GITHUB_JOB);
  const services = ownJobs.flatMap((job) => Object.entries(job.services));
  return services.filter(([, service]) => publishesOnlyUdp(service)).map(([name]) => name);
}

function publishesOnlyUdp(service: unknown): boolean {
  const ports = isObject(service) && Array.isArray(service.ports) ? service.ports : [];
  return ports.length > 0 && ports.every((port) => /\/udp$/i.test(String(port)));
}

function listServices({ services, container }: JsonObject): Service[] {
  if (!isObject(services)) return [];
  // A job that runs in a container reaches a service by its name and its own port. Any other uses the published port.
  const isInContainer = isObject(container) && Boolean(container.id);
  return Object.entries(services).flatMap(([name, service]) => {
    const published = isObject(service) && isObject(service.ports) ? service.ports : {};
    const written = isInContainer ? Object.keys(published) : Object.values(published);
    const ports = written.map(Number).filter((port) => Number.isInteger(port) && port > 0 && port <= 65535);
    return ports.length > 0 ? [{ name, hostname: isInContainer ? name : "localhost", ports }] : [];
  });
}

/** One port that answers is enough, since a service may publish others that it never listens on. */
async function probeService(host: Host, { name, hostname, ports }: Service, signal: AbortSignal): Promise<Observation> {
  try {
    await Promise.any(ports.map((port) => host.connect(hostname, port, signal)));
    return { kind: "healthy", detail: `The service ${name} accepts connections.` };
  } catch (error) {
    const [port] = ports;
    const cause = getErrorMessage((error as AggregateError).errors[0]);
    return {
      kind: "service-down",
      name,
      port,
      detail: `The service ${name} is down at ${hostname}:${port}: ${cause}.`,
    };
  }
}
