// What the open app holds at 100,000 entries, through the heaviest work that it can be given.
import fs from 'node:fs';
import { machineWith, sizes } from '../support/machine';
import { check, timed } from '../support/measure';
import { reportFigure, reportRemark } from '../support/report';
import { hostName, openAtFacts, type AppWindow } from '../support/window';

function peakMegabytes(pid: number): number {
  return (Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
}

async function work(window: AppWindow): Promise<void> {
  const query = { kind: 'fact' } as const;
  const step = async (what: string, run: () => Promise<unknown>): Promise<void> => {
    const ms = await timed(async () => {
      await run();
      await window.call('entries.page', { query, offset: 0, limit: 100 });
    });
    reportFigure(what, ms, 'ms');
  };
  const { ids } = await window.call('entries.ids', { query, limit: 5000 });
  await step('Reading 5,000 commits, once for each drive', () =>
    window.call('history.ofEntry', { id: ids[0] ?? '' }),
  );
  await step('Finding what is stale', () => window.call('stale.list', { limit: 100 }));
  await step('Adding a fact, until the table has it', () =>
    window.call('entries.add', { text: 'One more fact.' }),
  );
  await step('Forgetting the newest 5,000, until the table has it', async () => {
    check((await window.call('entries.forget', { ids })).operations.length === 1, 'one commit');
    await window.call('entries.locate', { query, ids });
  });
  await step('Undoing that', () => window.call('history.undo', {}));
  await step('A dream', () => window.call('dreams.run', {}));
}

async function main(): Promise<void> {
  if (process.platform !== 'linux') return reportRemark('Skipped: it reads /proc, which only Linux has.');
  reportRemark(hostName);
  const window = await openAtFacts(machineWith(sizes.large));
  const { engine } = await window.processes();
  await work(window);
  reportFigure("The engine's peak memory", peakMegabytes(engine), 'MB', 500);
  await window.close();
}

void main();
