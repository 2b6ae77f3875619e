// From a fresh clone to an open window. Arguments go to `memdesk ui`, if it comes to that.
import { prepareDesktop } from './lib/electron.mjs';
import { handOver, run } from './lib/processes.mjs';
import { commandLine } from './lib/project.mjs';

/** A failure this early means that Electron cannot run here: a missing library, say, or no sandbox. */
const startUpTime = 15_000;

/** Returns why the desktop app could not run, or nothing once it has. */
async function runDesktop() {
  const { obstacle, program, args, env } = await prepareDesktop();
  if (obstacle) return obstacle;
  const startedAt = Date.now();
  const { ok } = await handOver(program, args, { env });
  if (!ok && Date.now() - startedAt < startUpTime) return 'Electron could not start';
  process.exitCode = ok ? 0 : 1;
}

const build = await run(process.execPath, ['scripts/build.mjs']);
if (!build.ok) process.exit(1);

const obstacle = await runDesktop();
if (obstacle) {
  console.error(`${obstacle}, so Memdesk is served to your browser instead.`);
  const { ok } = await handOver(process.execPath, [commandLine, 'ui', ...process.argv.slice(2)]);
  process.exitCode = ok ? 0 : 1;
}
