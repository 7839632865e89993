import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const LONG = 'test/**/*.long.test.ts';

export const common = {
  globalSetup: 'test/support/global-setup.ts',
  setupFiles: 'test/support/same-shuffles.ts',
  // The defaults are real hosts, which no test may reach. A test that wants one starts its own on loopback.
  env: { SCRYFALL_API_URL: 'off', ARCHIDEKT_URL: 'off', CUBECOBRA_URL: 'off' },
  // These only catch a hang, so they leave room for whole games on a small, busy machine.
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 30_000 } },
  // Loading the bot anew for each file takes longer than most files' tests.
  isolate: false,
  // The default leaves a core free, which on two cores is half of them.
  maxWorkers: availableParallelism(),
};

export default defineConfig({
  test: {
    projects: [
      { test: { ...common, name: 'quick', include: ['test/**/*.test.ts'], exclude: ['test/browser/**', LONG] } },
      { test: { ...common, name: 'long', include: [LONG] } },
    ],
  },
});
