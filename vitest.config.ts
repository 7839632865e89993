import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**'],
    // These only catch a hang, so they leave room for whole games on a small, busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
