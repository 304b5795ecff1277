// The entry of the process that runs the `run` input: node relay.js COMMAND MAX_BYTES DEADLINE_MS
import { startRelay } from "./bundle.js";

await startRelay();
