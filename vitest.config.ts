import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'scripts/**/*.test.ts', 'test/**/*.test.ts'],
    testTimeout: 60_000,
    // The end-to-end tests mostly wait, so two cores keep three workers busy.
    maxWorkers: Math.max(3, availableParallelism() - 1),
  },
});
