import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**'],
    // The defaults are real hosts, which no test may reach. A test that wants one starts its own on loopback.
    env: { SCRYFALL_API_URL: 'off', ARCHIDEKT_URL: 'off', CUBECOBRA_URL: 'off' },
    // These only catch a hang, so they leave room for whole games on a small, busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
