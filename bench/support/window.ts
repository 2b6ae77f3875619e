import { spawn } from 'node:child_process';
import { once } from 'node:events';
import readline from 'node:readline';
import type * as Playwright from 'playwright';
import type { EngineCommandName, InputOf, ResultOf } from '@shared/api/command-table';
import type { Reply } from '@shared/api/transport';
import type { Machine } from './machine';
import { load, tools } from './tools';

export interface AppWindow {
  page: Playwright.Page;
  /** When its first process was started, by `performance.now()`. */
  startedAt: number;
  call<Name extends EngineCommandName>(name: Name, input: InputOf<Name>): Promise<ResultOf<Name>>;
  /** The ids of Memdesk's own processes, which a browser's are not. */
  processes(): Promise<{ engine: number; all: number[] }>;
  close(): Promise<void>;
}

const playwright = load<typeof Playwright>(tools.root, 'playwright');

export const hostName = tools.electron
  ? 'In Electron, drawn without a GPU.'
  : 'In a browser with `memdesk ui`, since there is no Electron or no display.';

function resultOf<Result>(reply: Reply): Result {
  if ('error' in reply) throw new Error(reply.error.message);
  return reply.result as Result;
}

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
  return {
    page,
    startedAt,
    call: async (name, input) =>
      resultOf(await page.evaluate<Reply>(`window.memdesk.call('${name}', ${JSON.stringify(input)})`)),
    async processes() {
      const metrics = await app.evaluate((electron: typeof Electron.Main) => electron.app.getAppMetrics());
      const engine = metrics.find(({ serviceName }) => serviceName?.includes('NodeService'))?.pid ?? NaN;
      return { engine, all: metrics.map(({ pid }) => pid) };
    },
    close: () => app.close(),
  };
}

/** The browser is open already when a person runs `memdesk ui`, so its start does not count. */
async function openInBrowser({ env, project }: Machine): Promise<AppWindow> {
  const browser = await playwright.chromium.launch({ executablePath: tools.browser });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const startedAt = performance.now();
  const args = [tools.commandLine, 'ui', '--no-open', '--json'];
  const server = spawn(process.execPath, args, { env, cwd: project, stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = (await once(readline.createInterface(server.stdout), 'line')) as [string];
  const url = new URL((JSON.parse(line) as { url: string }).url);
  await page.goto(url.href, { waitUntil: 'commit' });
  const close = async (): Promise<void> => {
    await browser.close();
    server.kill();
    await once(server, 'exit');
  };
  const call: AppWindow['call'] = async (name, input) => {
    const headers = { Authorization: `Bearer ${url.searchParams.get('token')}` };
    const request = { method: 'POST', headers, body: JSON.stringify({ name, input }) };
    return resultOf((await (await fetch(new URL('/api/call', url), request)).json()) as Reply);
  };
  const engine = server.pid ?? NaN;
  return { page, startedAt, call, processes: () => Promise.resolve({ engine, all: [engine] }), close };
}

export function openWindow(machine: Machine): Promise<AppWindow> {
  return tools.electron ? openInElectron(machine, tools.electron) : openInBrowser(machine);
}

/** Until the table of that name has drawn the engine's answer, which for an empty drive has no rows. */
export async function tableDrawn({ page }: AppWindow, name: 'Rules' | 'Facts'): Promise<void> {
  const selector = `[role=grid][aria-label=${name}][aria-busy=false]:is([data-empty=true], :has(.entry-rows [role=row]))`;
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
