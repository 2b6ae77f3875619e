import os from 'node:os';
import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/lib/browser.mjs';

// The git that tests run themselves must not follow the developer's settings.
process.env.GIT_CONFIG_GLOBAL = process.platform === 'win32' ? 'NUL' : os.devNull;
process.env.GIT_CONFIG_NOSYSTEM = '1';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: Math.min(os.availableParallelism(), 4),
  reporter: 'list',
  // Generous bounds against hangs. No test asserts on speed.
  timeout: 150_000,
  expect: { timeout: 40_000 },
  // Without a GPU, Chromium would imitate one at the processor's cost.
  use: { launchOptions: { executablePath: await findBrowser(), args: ['--disable-gpu'] } },
  // A test runs on both hosts unless it is tagged with one.
  projects: [
    { name: 'browser', grepInvert: /@electron|@package/ },
    { name: 'electron', grepInvert: /@browser|@package/ },
    { name: 'package', grep: /@package/ },
  ],
});
