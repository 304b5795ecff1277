// The entry of the main step.
import { startMainStep } from "./bundle.js";

await startMainStep();
