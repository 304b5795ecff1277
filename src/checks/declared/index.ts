import { commandKind } from "./command.js";
import { diskKind } from "./disk.js";
import { envKind } from "./env.js";
import { fileKind } from "./file/index.js";
import { httpKind } from "./http/index.js";
import type { Kind } from "./kind.js";
import { mcpKind } from "./mcp/index.js";
import { tcpKind } from "./tcp.js";

/** Every kind of check that a config file can declare. */
export const KINDS: readonly Kind[] = [envKind, fileKind, commandKind, diskKind, tcpKind, httpKind, mcpKind];
