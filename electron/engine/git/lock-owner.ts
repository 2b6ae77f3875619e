import fs from 'node:fs';
import os from 'node:os';
import { codeOf } from '@shared/api/errors';
import { readTextIfPresent, tryOnDisk } from './disk';

/** What a lock of Memdesk's holds. The last three are empty except on Linux. */
export interface LockOwner {
  nonce: string;
  pid: number;
  host: string;
  boot: string;
  /** A process id means nothing in another container. */
  namespace: string;
  /** Tells the owner from a later process with the same id. */
  started: string;
}

const signature = 'memdesk-lock 1';

/** Locks that this process failed to remove, and may take over although it lives. */
const abandoned = new Set<string>();
let thisProcess: Omit<LockOwner, 'nonce'> | undefined;

function fromProc(read: () => string): string {
  let text = '';
  if (process.platform === 'linux') tryOnDisk(() => (text = read().trim()));
  return text;
}

function processStatus(pid: number): { state: string; started: string } {
  const status = fromProc(() => fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
  const fields = status.slice(status.lastIndexOf(')') + 2).split(' ');
  return { state: fields[0] ?? '', started: fields[19] ?? '' };
}

function describeThisProcess(): Omit<LockOwner, 'nonce'> {
  return (thisProcess ??= {
    pid: process.pid,
    host: os.hostname(),
    boot: fromProc(() => fs.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8')),
    namespace: fromProc(() => fs.readlinkSync('/proc/self/ns/pid')),
    started: processStatus(process.pid).started,
  });
}

export function ownerText(nonce: string): string {
  const { pid, host, boot, namespace, started } = describeThisProcess();
  return [signature, nonce, pid, host, boot, namespace, started, ''].join('\n');
}

/** Null if there is no lock; `foreign` if it is git's, or anything else that we do not understand. */
export function readOwner(lock: string): LockOwner | 'foreign' | null {
  let text: string | null = '';
  tryOnDisk(() => (text = readTextIfPresent(lock)));
  if (text === null) return null;
  const lines = text.split('\n', 9);
  const [first, nonce = '', pid = '', host = '', boot = '', namespace = '', started = ''] = lines;
  const isOurs = first === signature && lines.length === 8 && /^[1-9]\d*$/.test(pid);
  return isOurs ? { nonce, pid: Number(pid), host, boot, namespace, started } : 'foreign';
}

export function markAbandoned(nonce: string): void {
  abandoned.add(nonce);
}

/** True only where it is certain. */
export function isDead(owner: LockOwner): boolean {
  if (abandoned.has(owner.nonce)) return true;
  const self = describeThisProcess();
  if (owner.host !== self.host) return false;
  if (owner.boot !== self.boot) return owner.boot !== '' && self.boot !== '';
  if (owner.namespace !== self.namespace) return false;
  try {
    process.kill(owner.pid, 0);
  } catch (error) {
    if (codeOf(error) === 'ESRCH') return true;
  }
  const { state, started } = processStatus(owner.pid);
  return state === 'Z' || (started !== '' && owner.started !== '' && started !== owner.started);
}
