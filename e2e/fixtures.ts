// One suite for both hosts. Tag a test `@browser` or `@electron` to run it on that host alone.
import { test as base, expect, type Browser, type Page } from '@playwright/test';
import { removeFolder, temporaryFolder } from '../scripts/lib/sandbox.mjs';
import { openInBrowser, openInElectron, type Host } from './support/hosts';
import { createMachine, type Machine } from './support/machine';

export { commitAll, git, readText, snapshotFolder, writeFiles } from '../electron/testing/folders';
export { expectAccessible } from './support/accessibility';
export { expect };

interface OpenOptions {
  /** Like `/facts`. */
  route?: string;
  machine?: Machine;
  /** A packaged app to start instead of the build. */
  program?: string;
}

interface Fixtures {
  /** This test's computer, with a temporary home. */
  machine: Machine;
  /** Another computer, for sync. */
  addMachine(name: string): Machine;
  /** Opens the window. Make drives first. It closes when the test ends. */
  open(options?: OpenOptions): Promise<Host>;
  /** Any console error fails the test, unless it matches a pattern that the test has pushed here. */
  expectedErrors: RegExp[];
}

async function collectErrors(page: Page, errors: string[]): Promise<void> {
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  // The page has loaded already.
  for (const error of await page.pageErrors()) errors.push(error.stack ?? error.message);
  for (const message of await page.consoleMessages()) {
    if (message.type() === 'error') errors.push(message.text());
  }
}

export const test = base.extend<Fixtures, { lazyBrowser(): Promise<Browser> }>({
  // Playwright's own `browser` would also start for the tests that run on Electron.
  lazyBrowser: [
    async ({ playwright, launchOptions, headless }, use) => {
      let browser: Promise<Browser> | undefined;
      await use(() => (browser ??= playwright.chromium.launch({ ...launchOptions, headless })));
      await (await browser)?.close();
    },
    { scope: 'worker' },
  ],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  addMachine: async ({}, use) => {
    const parent = temporaryFolder('e2e');
    await use((name) => createMachine(parent, name));
    removeFolder(parent);
  },

  machine: ({ addMachine }, use) => use(addMachine('laptop')),

  // eslint-disable-next-line no-empty-pattern -- As above.
  expectedErrors: ({}, use) => use([]),

  open: async ({ lazyBrowser, machine: ownMachine, expectedErrors }, use, testInfo) => {
    const hosts: Host[] = [];
    const errors: string[] = [];
    await use(async ({ route = '', machine = ownMachine, program } = {}) => {
      const host =
        testInfo.project.name === 'browser'
          ? await openInBrowser(await lazyBrowser(), machine, route)
          : await openInElectron(machine, route, program);
      hosts.push(host);
      host.page.setDefaultTimeout(30_000);
      await collectErrors(host.page, errors);
      return host;
    });

    const unexpected = errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)));
    for (const [index, { page, close }] of hosts.entries()) {
      if (testInfo.status !== testInfo.expectedStatus) {
        await page.screenshot({ path: testInfo.outputPath(`window-${index}.png`) }).catch(() => undefined);
      }
      await close();
    }
    expect(unexpected, 'errors in the console').toEqual([]);
  },
});
