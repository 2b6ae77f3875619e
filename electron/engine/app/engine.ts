import {
  engineCommands,
  type EngineCommandName,
  type InputOf,
  type ResultOf,
} from '@shared/api/command-table';
import { dispatch } from '@shared/api/dispatch';
import type { EngineEvent } from '@shared/api/transport';
import type { BackgroundWork } from '@engine/base/context/background-work';
import { createContext, type Context } from '@engine/base/context/context';
import { redact } from '@engine/base/secrets/redact';
import { limitHeapGrowth } from '@engine/base/system/heap-growth';
import { startTidyingCheckouts } from '@engine/features/checkouts/abandoned';
import { startDreamSchedule } from '@engine/features/dreams/schedule';
import { linkJobs } from '@engine/features/link/sync-all';
import { startIndexing } from '@engine/features/meaning/indexing';
import { startReviewNotices } from '@engine/features/review/notices';
import { startSyncSchedule } from '@engine/features/sync/schedule';
import { handlers } from './commands/handlers';
import { afterInterruptedWork } from './finish-interrupted';
import { startWarmService } from './warm-service';
import { watchMemory, type Watcher } from './watch';

/** A write touches several files, so change events are debounced into one. */
const settleMs = 40;
/** With many drives an update is slow, so a run of changes gets fewer. They take a tenth of its time at most. */
const restPerUpdateMs = 10;
const maxRestMs = 1000;

export interface Engine {
  context: Context;
  /** For input from outside. It is validated. */
  call(name: string, input: unknown): Promise<unknown>;
  /** The same, with types, for a host that knows what it asks. */
  run: <Name extends EngineCommandName>(name: Name, input: InputOf<Name>) => Promise<ResultOf<Name>>;
  /** For whatever a host sends out of Memdesk: a text, or every field of some data. */
  redact: <Data>(data: Data) => Data;
  /** For a long-running host: watches the files, syncs and dreams on schedule, and reports to the listener. */
  start(listener: (event: EngineEvent) => void): void;
  /** Waits for the calls under way, so that quitting cuts no write short. */
  close(): Promise<void>;
}

export function openEngine(env: NodeJS.ProcessEnv = process.env): Engine {
  const context = createContext(env);
  const running = new Set<Promise<unknown>>();
  let watcher: Watcher | undefined;
  let background: BackgroundWork[] = [];
  let timer: NodeJS.Timeout | undefined;

  const call = (name: string, input: unknown): Promise<unknown> => {
    const result = afterInterruptedWork(context, () =>
      dispatch(engineCommands, handlers, { context, name, input }),
    );
    const settled: Promise<unknown> = result.catch(() => undefined).finally(() => running.delete(settled));
    running.add(settled);
    return result;
  };

  return {
    context,
    call,
    run: (name, input) => call(name, input) as Promise<ResultOf<typeof name>>,
    redact: (data) => redact(context, data),
    start(listener) {
      limitHeapGrowth();
      let restsUntil = 0;
      const report = (): void => {
        timer = undefined;
        const startedAt = performance.now();
        watcher?.update();
        const endedAt = performance.now();
        restsUntil = endedAt + Math.min((endedAt - startedAt) * restPerUpdateMs, maxRestMs);
        listener({ type: 'changed' });
        for (const work of background) work.changed();
      };
      const changed = (): void => {
        timer ??= setTimeout(report, Math.max(settleMs, restsUntil - performance.now()));
      };
      context.emit = (event) => (event.type === 'changed' ? changed() : listener(redact(context, event)));
      watcher = watchMemory(context, changed);
      background = [
        () => startSyncSchedule(context, { moreJobs: linkJobs }),
        startDreamSchedule,
        startReviewNotices,
        startTidyingCheckouts,
        startIndexing,
        startWarmService,
      ].map((start) => start(context));
    },
    async close() {
      context.emit = () => undefined;
      watcher?.close();
      clearTimeout(timer);
      await Promise.all([...running, ...background.map((work) => work.stop())]);
    },
  };
}
