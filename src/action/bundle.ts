// The action's entries (index.ts, relay.ts) are built as small files that share this one bundle.
import { runAndExit } from "../host/self.js";
import { runMainStep } from "./main.js";
import { relayCommand } from "./relay-command.js";

export const startMainStep = () => runAndExit(runMainStep);
export const startRelay = () => runAndExit(() => relayCommand(process.argv.slice(2)));
