import { commandKind } from "./command.js";
import { diskKind } from "./disk.js";
import { envKind } from "./env.js";
import { fileKind } from "./file/index.js";
import { httpKind } from "./http/index.js";
import { mcpKind } from "./mcp/index.js";
import { tcpKind } from "./tcp.js";
/** Every kind of check that a config file can declare. */
export const KINDS = [envKind, fileKind, commandKind, diskKind, tcpKind, httpKind, mcpKind];
