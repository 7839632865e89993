import { defineConfig } from 'vitest/config';
import { common } from '../../vitest.config.js';

export default defineConfig({
  test: {
    ...common,
    include: ['test/browser/**/*.test.ts'],
    isolate: true,
    fileParallelism: false,
  },
});
