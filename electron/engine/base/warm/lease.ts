import path from 'node:path';
import { codeOf } from '@shared/api/errors';
import type { BackgroundWork } from '../context/background-work';
import type { Context } from '../context/context';
import { engineState } from '../context/engine-state';
import { writeAtomically } from '../system/atomic-file';
import { isFolder, listIfPresent, removeFile, statIfPresent, tryOnDisk } from '../system/disk';
import { askHolder, type Deadlines, type Reply } from './ask';
import { connect } from './connection';
import { leaseFile, leaseFolder, leaseSuffix, readLease, type Lease } from './lease-file';
import { listen, removeSocket, type Listener, type Responder } from './listen';

// The lease is a file that names its holder, and not a lock, so that it can be taken from a frozen process: Ctrl+Z on
// an agent stops its MCP server too. Two holders at once give the same answers and only cost memory. The one that the
// file does not name steps down at its next check.

export const leaseTiming = {
  checkEveryMs: 3000,
  /** A holder that says nothing for this long loses the lease. */
  maxSilenceMs: 20_000,
};

interface LeaseState {
  listener?: Listener;
  /** Set in a process that can hold the lease. */
  checkNow?: () => Promise<void>;
}

const stateOf = engineState((): LeaseState => ({}));

function othersLease(context: Context): Lease | null {
  const lease = readLease(leaseFile(context.home));
  return lease?.address === stateOf(context).listener?.lease.address ? null : lease;
}

/** Null when no other process holds the lease. If the holder has gone, this one takes it first, if it can. */
export async function askOtherHolder(
  context: Context,
  request: object,
  deadlines: Deadlines,
): Promise<Reply | null> {
  const ask = async (): Promise<Reply | null> => {
    const lease = othersLease(context);
    const reply = lease && (await askHolder(connect(lease.address), lease, request, deadlines));
    return reply?.outcome === 'gone' ? null : reply;
  };
  if (stateOf(context).listener) return null;
  const reply = await ask();
  const { checkNow } = stateOf(context);
  if (reply || !checkNow) return reply;
  await checkNow();
  return ask();
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** What killed holders left, of any build. */
function removeDeadLeases(home: string): void {
  const folder = leaseFolder(home);
  for (const name of listIfPresent(folder).filter((each) => each.endsWith(leaseSuffix()))) {
    const lease = readLease(path.join(folder, name));
    if (!lease || !hasEnded(lease.pid)) continue;
    removeSocket(lease.address);
    removeFile(path.join(folder, name));
  }
}

interface LeaseDuties {
  respond: Responder;
  /** Lets go of what only the holder keeps in memory. */
  onLost: () => void;
}

/** Holds the lease whenever no other live process does, until it is stopped. */
export function startSeekingLease(context: Context, { respond, onLost }: LeaseDuties): BackgroundWork {
  const state = stateOf(context);
  const stopped = new AbortController();
  let checking: Promise<void> | undefined;

  function stepDown(): void {
    if (!state.listener) return;
    state.listener.close();
    state.listener = undefined;
    onLost();
  }

  function isHolding(): boolean {
    const address = state.listener?.lease.address;
    if (address === undefined || readLease(leaseFile(context.home))?.address !== address) return false;
    // The system may clear out its temporary folder.
    return process.platform === 'win32' || statIfPresent(address) !== null;
  }

  async function take(): Promise<void> {
    removeDeadLeases(context.home);
    state.listener = await listen(context.home, respond);
    writeAtomically(leaseFile(context.home), JSON.stringify(state.listener.lease), { durable: false });
  }

  async function check(): Promise<void> {
    if (isHolding()) return;
    stepDown();
    const lease = othersLease(context);
    const patience = { greetingMs: leaseTiming.maxSilenceMs, answerMs: leaseTiming.maxSilenceMs };
    const connection = lease && connect(lease.address, stopped.signal);
    const reply = connection && (await askHolder(connection, lease, { kind: 'ping' }, patience));
    const isFree = reply?.outcome !== 'answered' && othersLease(context)?.address === lease?.address;
    // Merely running must not create Memdesk's home.
    if (isFree && !stopped.signal.aborted && isFolder(context.home)) await take();
  }

  // Without a holder everything still works, only slower. The next check tries again.
  const checkNow = (): Promise<void> =>
    (checking ??= check()
      .catch(stepDown)
      .finally(() => (checking = undefined)));
  const timer = setInterval(() => void checkNow(), leaseTiming.checkEveryMs).unref();
  state.checkNow = checkNow;
  void checkNow();

  return {
    changed: () => undefined,
    async stop() {
      clearInterval(timer);
      state.checkNow = undefined;
      stopped.abort();
      await checking;
      tryOnDisk(() => isHolding() && removeFile(leaseFile(context.home)));
      stepDown();
    },
  };
}
