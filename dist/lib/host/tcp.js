import { createConnection, isIPv6 } from "node:net";
import { getErrorMessage } from "../errors.js";
import { createNetworkError, lookUpAddresses } from "./network.js";
/** Docker's port proxy accepts for a container that is not listening yet, and then hangs up well within this. */
const HOLD_MS = 250;
const DROPPED = "the connection was accepted and dropped at once, as a proxy does when nothing is behind it";
/** Tries every address of the host at once, and resolves with the first that speaks or keeps the connection. */
export async function connectTcp(hostname, port, signal) {
    const sockets = [];
    let stage = "the DNS lookup gave no answer";
    let onAbort = () => { };
    const aborted = new Promise((_, reject) => {
        onAbort = () => reject(new Error(`${stage}: ${getErrorMessage(signal.reason)}`));
    });
    function tryAddress(address) {
        const socket = createConnection({ host: address, port });
        sockets.push(socket);
        socket.once("connect", () => {
            stage = "the connection was accepted, with no time left to see whether it holds";
        });
        return waitUntilHeld(socket).then(() => ({ address: `${isIPv6(address) ? `[${address}]` : address}:${port}` }));
    }
    signal.addEventListener("abort", onAbort);
    if (signal.aborted)
        onAbort();
    try {
        const addresses = await Promise.race([aborted, lookUpAddresses(hostname)]);
        stage = "the connection was neither accepted nor refused";
        return await Promise.race([aborted, Promise.any(addresses.map(({ address }) => tryAddress(address)))]);
    }
    catch (error) {
        throw createNetworkError(error);
    }
    finally {
        signal.removeEventListener("abort", onAbort);
        for (const socket of sockets)
            socket.destroy();
    }
}
function waitUntilHeld(socket) {
    return new Promise((resolve, reject) => {
        let timer;
        socket.once("connect", () => {
            // With nothing listening on a port in the ephemeral range, the kernel may join the socket to itself.
            if (socket.localPort === socket.remotePort && socket.localAddress === socket.remoteAddress)
                reject(new Error("nothing is listening"));
            // Timers run before I/O in a busy turn of the event loop. `setImmediate` lets a hang-up be seen first.
            timer = setTimeout(() => setImmediate(resolve), HOLD_MS);
        });
        socket.once("data", () => resolve());
        socket.on("error", (error) => reject(timer ? new Error(DROPPED) : error));
        socket.once("end", () => reject(new Error(DROPPED)));
        socket.once("close", () => clearTimeout(timer));
    });
}
