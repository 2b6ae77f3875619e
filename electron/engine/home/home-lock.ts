import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MemdeskError } from '@shared/api/errors';
import type { Context } from '../context';
import { removeFile } from '../git/disk';
import { tryLock } from '../git/lock-file';
import { prepareScratch } from '../git/scratch';
import { makePrivateFolder, uniqueName } from './atomic-file';

const longestWaitMs = 15_000;

/** Takes a named lock in Memdesk's home if it is free or its owner is dead. Returns its release, or null. */
export function tryHomeLock(context: Context, name: string): (() => void) | null {
  const folder = path.join(context.home, 'locks');
  const place = { gitdir: folder };
  const lock = path.join(folder, `${name}.lock`);
  makePrivateFolder(folder);
  prepareScratch(place);
  return tryLock(place, lock, uniqueName()) ? () => removeFile(lock) : null;
}

/** For reading, changing and writing a file that other processes change too. It cannot be nested. */
export async function withHomeLock<Result>(
  context: Context,
  name: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  const deadline = Date.now() + longestWaitMs;
  let release = tryHomeLock(context, name);
  while (!release && Date.now() < deadline) {
    await sleep(2 + Math.random() * 20);
    release = tryHomeLock(context, name);
  }
  if (!release) {
    throw new MemdeskError(
      'busy',
      `Another Memdesk process holds the lock on ${name}.`,
      'Try again in a moment.',
    );
  }
  try {
    return await work();
  } finally {
    release();
  }
}
