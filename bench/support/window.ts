import { spawn } from 'node:child_process';
import { once } from 'node:events';
import readline from 'node:readline';
import type * as Playwright from 'playwright';
import type { Machine } from './machine';
import { load, tools } from './tools';

export interface AppWindow {
  page: Playwright.Page;
  /** When its first process was started, by `performance.now()`. */
  startedAt: number;
  /** On Electron only. */
  app?: Playwright.ElectronApplication;
  close(): Promise<void>;
}

const playwright = load<typeof Playwright>(tools.root, 'playwright');

export const hostName = tools.electron
  ? 'In Electron, drawn without a GPU.'
  : 'In a browser with `memdesk ui`, since there is no Electron or no display.';

async function openInElectron({ env, project }: Machine, executablePath: string): Promise<AppWindow> {
  const startedAt = performance.now();
  const app = await playwright._electron.launch({
    executablePath,
    args: [tools.root, '--disable-gpu'],
    env,
    cwd: project,
  });
  const page = await app.firstWindow();
  await page.waitForURL(/^memdesk:/, { waitUntil: 'commit' });
  return { page, app, startedAt, close: () => app.close() };
}

/** The browser is open already when a person runs `memdesk ui`, so its start does not count. */
async function openInBrowser({ env, project }: Machine): Promise<AppWindow> {
  const browser = await playwright.chromium.launch({ executablePath: tools.browser });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const startedAt = performance.now();
  const args = [tools.commandLine, 'ui', '--no-open', '--json'];
  const server = spawn(process.execPath, args, { env, cwd: project, stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = (await once(readline.createInterface(server.stdout), 'line')) as [string];
  await page.goto((JSON.parse(line) as { url: string }).url, { waitUntil: 'commit' });
  const close = async (): Promise<void> => {
    await browser.close();
    server.kill();
    await once(server, 'exit');
  };
  return { page, startedAt, close };
}

export function openWindow(machine: Machine): Promise<AppWindow> {
  return tools.electron ? openInElectron(machine, tools.electron) : openInBrowser(machine);
}

/** Until the table of that name has drawn the engine's answer, which for an empty drive has no rows. */
export async function tableDrawn({ page }: AppWindow, name: 'Rules' | 'Facts'): Promise<void> {
  const selector = `[role=grid][aria-label=${name}][aria-busy=false]`;
  await page.waitForFunction((drawn) => document.querySelector(drawn) !== null, selector, {
    timeout: 120_000,
  });
}

export async function showFacts(window: AppWindow): Promise<void> {
  await window.page.evaluate(() => (location.hash = '/facts'));
  await tableDrawn(window, 'Facts');
}

export async function openAtFacts(machine: Machine): Promise<AppWindow> {
  const window = await openWindow(machine);
  await tableDrawn(window, 'Rules');
  await showFacts(window);
  return window;
}
