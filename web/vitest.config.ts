import { defineConfig } from "vitest/config";
import { messages } from "./messages/plugin.js";
import { chosenTests } from "./tests/support/chosenTests";

function folders(mode: string): string {
  if (mode === "portable") return "portable";
  // SITE names what ./site wrote: see tests/support/site.ts.
  return process.env.SITE ? "{browser,site}" : "!(site|portable)";
}

export default defineConfig(({ mode }) => ({
  plugins: [messages()],
  test: {
    include: [mode === "bench" ? "bench/*.ts" : `tests/${folders(mode)}/**/*.test.ts`],
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    maxWorkers: 2,
    minWorkers: 1,
    ...(mode === "chosen" &&
      chosenTests(process.env.TEST_LANGUAGE, process.env.SITE ? "site" : "browser")),
  },
}));
