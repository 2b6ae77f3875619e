import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { tools } from './tools';

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The samplers take turns, so that a busy moment of the machine falls on them all. */
export async function interleave<Name extends string, Sample = number>(
  { rounds, warmUp = 0 }: { rounds: number; warmUp?: number },
  samplers: Record<Name, (round: number) => Sample | Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const names = Object.keys(samplers) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]])) as Record<Name, Sample[]>;
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const name of names) {
      const sample = await samplers[name](round);
      if (round >= warmUp) samples[name].push(sample);
    }
  }
  return samples;
}

export function percentile(samples: number[], share: number): number {
  const sorted = [...samples].sort((left, right) => left - right);
  return sorted[Math.ceil(sorted.length * share) - 1] ?? NaN;
}

export const median = (samples: number[]): number => percentile(samples, 0.5);
export const p95 = (samples: number[]): number => percentile(samples, 0.95);

/** On Linux `maxRSS` also counts what the parent held when it started the process. */
const peakProbe = `process.on('exit', () => {
  const fs = require('node:fs');
  const status = process.platform === 'linux' ? fs.readFileSync('/proc/self/status', 'utf8') : '';
  const kilobytes = /VmHWM:\\s*(\\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS;
  fs.writeFileSync(__filename + '.peak', String(kilobytes));
});`;

export interface RunOptions {
  env: Record<string, string>;
  cwd?: string;
  input?: string;
}

/** Runs a process to its end, and throws if it fails. */
export function runProcess(
  program: string,
  args: string[],
  options: RunOptions,
): { ms: number; output: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, {
    ...options,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - start;
  if (status !== 0) throw new Error(`${args.join(' ')} exited with ${status}: ${stdout}${stderr}`);
  return { ms, output: stdout };
}

/** The same for a script of Node, with the most memory that it held. */
export function runWeighed(
  args: string[],
  options: RunOptions,
): { ms: number; output: string; megabytes: number } {
  const probe = path.join(tools.folder, 'peak-probe.cjs');
  fs.writeFileSync(probe, peakProbe);
  const result = runProcess(process.execPath, ['--require', probe, ...args], options);
  return { ...result, megabytes: (Number(fs.readFileSync(`${probe}.peak`, 'utf8')) * 1024) / 1e6 };
}

/** A figure for work that did not happen would mean nothing. */
export function check(holds: boolean, expected: string): asserts holds {
  if (!holds) throw new Error(`The benchmark expected ${expected}.`);
}
