import { spawn } from 'node:child_process';
import { once } from 'node:events';
import readline from 'node:readline';
import { stopProcess } from './processes.mjs';
import { commandLine } from './project.mjs';

/** Starts the built `memdesk ui`, and resolves once it listens. */
export async function startUi({ env, cwd, port = 0, bin = commandLine }) {
  const args = [bin, 'ui', '--no-open', '--json', ...(port ? ['--port', String(port)] : [])];
  const child = spawn(process.execPath, args, { env, cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await Promise.race([
    once(readline.createInterface(child.stdout), 'line'),
    once(child, 'close').then(() => ['{}']),
  ]);
  const { url, error } = JSON.parse(line);
  if (!url) throw new Error(`memdesk ui did not start. ${error?.message ?? 'Is it built?'}`);

  /** Calls the command table, as the page does. */
  async function call(name, input = {}) {
    const response = await fetch(new URL('/api/call', url), {
      method: 'POST',
      headers: { Authorization: `Bearer ${new URL(url).searchParams.get('token')}` },
      body: JSON.stringify({ name, input }),
    });
    return unwrapReply(await response.json());
  }

  return { url, call, stop: (signal) => stopProcess(child, signal) };
}

export function unwrapReply({ result, error }) {
  if (error) throw Object.assign(new Error(error.message), error);
  return result;
}
