import { getErrorMessage } from "../../errors.js";
import type { Host } from "../../host/types.js";
import { isObject, type JsonObject } from "../../parsing/json.js";
import type { Observation } from "./observation.js";

interface Service {
  name: string;
  hostname: string;
  ports: number[];
}

/** Connects once to each service container that the `job` context lists with a published port. */
export function probeServices(host: Host, job: JsonObject, signal: AbortSignal): Promise<Observation[]> {
  return Promise.all(listServices(job).map((service) => probeService(host, service, signal)));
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
    return { kind: "context", detail: `The service ${name} accepts connections.` };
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
