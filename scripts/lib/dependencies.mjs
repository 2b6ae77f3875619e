import fs from 'node:fs';
import { minutes, run } from './processes.mjs';
import { inProject } from './project.mjs';

function readJson(...parts) {
  const file = inProject(...parts);
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined;
}

/** npm writes its own lock file into node_modules last, so an interrupted install has none. */
function areInstalled() {
  const wanted = readJson('package-lock.json').packages;
  const installed = readJson('node_modules/.package-lock.json')?.packages ?? {};
  return Object.keys(readJson('package.json').devDependencies)
    .map((name) => `node_modules/${name}`)
    .every((key) => key in installed && installed[key].version === wanted[key]?.version);
}

function runNpm(args, options) {
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) return run(process.execPath, [npm, ...args], options);
  return run('npm', args, { ...options, shell: process.platform === 'win32' });
}

function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Installs what the lock file names, if it is not there yet. Import packages only after this. */
export async function ensureDependencies() {
  const oldest = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    stop(`Memdesk needs Node ${oldest} or newer, and this is ${process.versions.node}.`);
  }
  if (areInstalled()) return;

  console.error('Installing dependencies…');
  const verb = fs.existsSync(inProject('node_modules')) ? ['install', '--no-save'] : ['ci'];
  // No package needs its install script. The last three undo what an outer npm may have passed down.
  const flags = [
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--include=dev',
    '--no-global',
    '--no-dry-run',
  ];
  const { ok, output } = await runNpm([...verb, ...flags], { quiet: true, timeout: 15 * minutes });
  if (!ok)
    stop(`${output}\nThe dependencies could not be installed. Check the connection to npm's registry.`);
}
