// Runs Memdesk from source. The renderer reloads in place, and a change to the rest restarts the host.
// With --browser, or where Electron cannot run, the host is `memdesk ui`.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { bundles } from './lib/bundles.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { prepareDesktop } from './lib/electron.mjs';
import { stopProcess } from './lib/processes.mjs';
import { inProject } from './lib/project.mjs';
import { startUi } from './lib/ui-process.mjs';

await ensureDependencies();
const esbuild = await import('esbuild');
const vite = await import('vite');

let stopHost = async () => undefined;
let restartHost = async () => undefined;
let restarting = Promise.resolve();
let restartTimer;

async function serveRenderer(proxy) {
  const server = await vite.createServer({
    configFile: inProject('vite.config.ts'),
    server: { host: '127.0.0.1', proxy },
  });
  await server.listen();
  return server.resolvedUrls.local[0];
}

/** Each host resolves to a function that starts it again. */
async function browserHost() {
  // The token and the port stay the same, so an open page reconnects by itself.
  const env = { ...process.env, MEMDESK_UI_TOKEN: randomBytes(24).toString('hex') };
  let ui = await startUi({ env });
  const { origin, port, search } = new URL(ui.url);
  console.log(`Memdesk is at ${await serveRenderer({ '/api/': { target: origin } })}${search}`);
  stopHost = () => ui.stop();
  return async () => {
    await stopHost();
    ui = await startUi({ env, port });
  };
}

async function desktopHost({ program, args, env }) {
  const options = { stdio: 'inherit', env: { ...env, MEMDESK_DEV_URL: await serveRenderer() } };
  async function restart() {
    await stopHost();
    const child = spawn(program, args, options);
    child.on('exit', (code) => code === 0 && !child.killed && process.exit(0));
    stopHost = () => stopProcess(child);
  }
  await restart();
  return restart;
}

/** Several bundles finish for one change, so this waits for the last of them. */
function restartSoon({ errors }) {
  clearTimeout(restartTimer);
  if (errors.length > 0) return;
  restartTimer = setTimeout(() => (restarting = restarting.then(restartHost).catch(console.error)), 700);
}

function restartAfterRebuild(build) {
  let builds = 0;
  // Watching begins with a build of its own, after the one that the host is started from.
  build.onEnd((result) => void (++builds > 2 && restartSoon(result)));
}

for (const options of Object.values(bundles).flat()) {
  const plugins = [...(options.plugins ?? []), { name: 'restart', setup: restartAfterRebuild }];
  const context = await esbuild.context({ ...options, plugins });
  await context.rebuild();
  await context.watch();
}

const desktop = process.argv.includes('--browser') ? undefined : await prepareDesktop();
if (desktop?.obstacle) console.error(`${desktop.obstacle}, so Memdesk is served to your browser instead.`);
restartHost = await (desktop?.program ? desktopHost(desktop) : browserHost());

// Vite ends the process on a signal, without waiting for anything of ours.
process.on('exit', () => void stopHost());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));
