import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,lab,scripts}/**/*.test.{ts,tsx}'],
    globalSetup: 'scripts/test-setup.ts',
    testTimeout: 120_000,
  },
});
