import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  oxc: { include: /\.c?ts$/ },
  test: {
    include: ["test/**/*.test.ts"],
    // Many tests start real processes and wait for them. By default, one of a runner's two cores would stay idle.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
