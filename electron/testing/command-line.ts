import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';

const root = path.resolve(import.meta.dirname, '../..');

/** The built `memdesk`. `buildCommandLine` runs once before the tests. */
export const bin = path.join(root, 'dist', 'memdesk.cjs');

export default function buildCommandLine() {
  // `npm test` has built everything, and its end-to-end tests are running from dist/ now.
  if (process.env.TEST_HAS_BUILD) return;
  execFileSync(process.execPath, ['scripts/build.mjs', '--only', 'cli'], { cwd: root, stdio: 'pipe' });
}

/** Runs `memdesk` as a real process on a machine from `testMachine`. */
export async function memdesk(machine, args, { input = '', cwd = machine.work, env = {} } = {}) {
  const child = spawn(process.execPath, [bin, ...args], { cwd, env: { ...machine.env, ...env } });
  child.stdin.on('error', () => undefined).end(input);
  const [out, err, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { out, err, code };
}

/** The JSON that it printed, whether a result or an error. */
export async function memdeskJson(machine, args, options) {
  return JSON.parse((await memdesk(machine, [...args, '--json'], options)).out);
}
