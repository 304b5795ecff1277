import { getErrorMessage } from "../../errors.js";
import { createRemedy } from "../../report/remedies.js";
import { formatCommand } from "../../wording/phrases.js";
import { canBeAddress, resolveAddress } from "./address-variables.js";
import { createParsedField } from "./fields.js";
import { defineKind } from "./kind.js";
const ALLOWED = "host:port, [IPv6]:port or a port from 1 to 65535, such as localhost:5432";
const ENDPOINT = /^(?:tcp:\/\/)?(?:(\[[\da-f:.]{2,45}\]|\w[\w.-]{0,253})?:)?(\d{1,5})$/i;
const addressField = createParsedField((written) => (canBeAddress(written, parseEndpoint) ? written : undefined), ALLOWED);
export const tcpKind = defineKind("tcp", {
    tcp: addressField.describe(`host:port, [IPv6]:port, or a port on localhost, with \${NAME} for a variable. It must accept a connection and not drop it at once.`),
}, ({ tcp: address }) => ({
    title: parseEndpoint(address)?.name ?? address,
    wanted: "accepts connections",
    probe(host, signal) {
        const resolved = resolveAddress(address, host.env, parseEndpoint);
        return "failure" in resolved ? resolved.failure : checkEndpoint(host, resolved.target, signal);
    },
}));
async function checkEndpoint(host, { name, hostname, port }, signal) {
    const reproduce = host.platform === "windows" ? [] : [formatCommand(["nc", "-v", hostname, String(port)])];
    try {
        const { address } = await host.connect(hostname, port, signal);
        return { status: "ok", detail: `${name} accepts connections`, evidence: { address }, reproduce };
    }
    catch (error) {
        const advice = `Start the service on ${name} before this step, and publish its port if it is in a container. If it starts slowly, give this check a longer wait`;
        return {
            status: "error",
            detail: `${name} is not ready: ${getErrorMessage(error)}`,
            remedy: createRemedy("local-write", advice),
            reproduce,
        };
    }
}
function parseEndpoint(written) {
    const [, host = "localhost", digits] = ENDPOINT.exec(written.trim()) ?? [];
    const port = Number(digits);
    if (!(port >= 1 && port <= 65535) || !URL.canParse(`http://${host}`))
        return undefined;
    return { name: `${host}:${port}`, hostname: host.replace(/[[\]]/g, ""), port };
}
