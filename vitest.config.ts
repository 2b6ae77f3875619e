import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const folder = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  resolve: { alias: { '@shared': folder('shared'), '@engine': folder('electron/engine') } },
  test: {
    include: ['{shared,electron,renderer,scripts}/**/*.test.{ts,tsx}'],
    globalSetup: ['electron/testing/command-line.ts'],
    setupFiles: ['electron/testing/setup.ts'],
    // A generous bound against hangs. No test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
