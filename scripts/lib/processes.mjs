import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { root } from './project.mjs';

export const minutes = 60_000;

export const isRoot = process.getuid?.() === 0;

export function findOnPath(program) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, program)).find((file) => fs.existsSync(file));
}

/**
 * Runs a program in the project's folder, and never rejects. With `quiet`, its output is returned instead
 * of shown. A `timeout` in milliseconds ends it.
 */
export function run(program, args, { quiet = false, ...options } = {}) {
  return new Promise((resolve) => {
    const stdio = quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit';
    const child = spawn(program, args, { cwd: root, stdio, ...options });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text) => (output += text));
    }
    child.on('error', (error) => resolve({ ok: false, output: error.message }));
    child.on('close', (code) => resolve({ ok: code === 0, output }));
    // A child of the program may outlive it and hold its output open.
    child.on('exit', (code) => setTimeout(() => resolve({ ok: code === 0, output }), 2000).unref());
  });
}

/** Asks a child process to end, and insists after five seconds. */
export async function stopProcess(child, signal = 'SIGTERM') {
  if (child.exitCode !== null || child.signalCode !== null) return;
  const timer = setTimeout(() => child.kill('SIGKILL'), 5000);
  child.kill(signal);
  await once(child, 'exit');
  clearTimeout(timer);
}

/** Runs a program that this script only stands in for, passing on a request to stop. */
export function handOver(program, args, options) {
  return new Promise((resolve) => {
    const child = spawn(program, args, { stdio: 'inherit', ...options });
    let wasStopped = false;
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, () => {
        wasStopped = true;
        child.kill(signal);
      });
    }
    child.on('error', () => resolve({ ok: false }));
    child.on('exit', (code) => resolve({ ok: code === 0 || wasStopped }));
  });
}
