import net from "node:net";
import os from "node:os";
import { listen } from "../../support/machine.js";

export const hasIPv6 = Object.values(os.networkInterfaces()).some((list) =>
  list?.some(({ address }) => address === "::1"),
);

/** A TCP server whose `open` holds the connections that have not ended. */
export async function tcpServer(onConnection = (_socket) => {}, address = "127.0.0.1") {
  const open = new Set();
  const server = net.createServer((socket) => {
    open.add(socket);
    socket.on("error", () => {}).on("close", () => open.delete(socket));
    onConnection(socket.resume());
  });
  return { port: await listen(server, address), open };
}

/** A port that was ours a moment ago, on which nothing listens. */
export async function closedPort() {
  const server = net.createServer();
  const port = await listen(server);
  await new Promise((closed) => server.close(closed));
  return port;
}
