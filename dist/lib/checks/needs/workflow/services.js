import { isObject } from "../../../parsing/json.js";
/** The services of a job that publish a fixed TCP port on the runner. */
export function findServices({ services, isInContainer }) {
    // A job in a container reaches its services by name, which means nothing on any other machine.
    if (isInContainer)
        return [];
    return Object.entries(services).flatMap(([name, service]) => {
        const mappings = isObject(service) && Array.isArray(service.ports) ? service.ports : [];
        const ports = mappings.map((mapping) => /^(\d{1,5}):\d+(\/tcp)?$/.exec(typeof mapping === "string" ? mapping : "")?.[1]);
        const port = ports.map(Number).find((each) => each > 0 && each < 65536);
        return port === undefined ? [] : [{ name, port }];
    });
}
