import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { cacheFolderOf, findDrive } from '@engine/memory/drives/registry';
import { bullets, testMachine } from '@engine/testing/machine';
import { commitAll, git, writeFiles } from '../../../testing/folders';

const notes = (textsOf: (number: number) => string[]) =>
  Object.fromEntries(
    Array.from({ length: 24 }, (_, number) => [`note-${number}.md`, bullets(...textsOf(number))]),
  );

describe('a commit of many notes', () => {
  it('forgets from each, and moves entries between them without forgetting any', async () => {
    const { run, drive, entry } = testMachine();
    const folder = await drive(
      'personal',
      notes((number) => [`Stays ${number}.`, `Goes ${number}.`]),
    );
    commitAll(
      writeFiles(
        folder,
        notes((number) => [`Stays ${number}.`]),
      ),
    );
    expect((await run('forgotten.list', {})).total).toBe(24);

    commitAll(
      writeFiles(
        folder,
        notes((number) => [`Stays ${(number + 1) % 24}.`]),
      ),
    );
    expect((await run('forgotten.list', {})).total).toBe(24);
    const { events } = await run('history.ofEntry', { id: (await entry('Stays 3.')).id });
    expect(events.map(({ change }) => change.op)).toEqual(['edit', 'add']);
  });
});

describe('a long history, in a new process', () => {
  /** The port was added, changed once, and then 110 commits followed. */
  async function withLongHistory() {
    const { context, drive } = testMachine();
    const folder = await drive('personal', { 'port.md': bullets('The shop listens on the port 8080.') });
    commitAll(writeFiles(folder, { 'port.md': bullets('The shop listens on the port 9090.') }));
    const branch = git(folder, 'symbolic-ref', 'HEAD').trim();
    const commits = Array.from({ length: 110 }, (_, number) => [
      `commit ${branch}\ncommitter Ada <ada@example.com> ${2e9 + number} +0000\ndata 0`,
      ...(number === 0 ? [`from ${branch}^0`] : []),
      `M 100644 inline other.txt\ndata <<END\n${number}\nEND\n`,
    ]);
    execFileSync('git', ['fast-import', '--quiet'], { cwd: folder, input: commits.flat().join('\n') });
    git(folder, 'reset', '-q', '--hard');

    const record = findDrive(context, 'personal');
    const launch = async () => {
      vi.resetModules();
      return (await import('./ledger')).openLedger(context, record);
    };
    const idsOf = ({ rows }) => rows.map(({ operation }) => operation.id);
    const commitIds = () => git(folder, 'rev-list', 'HEAD').trim().split('\n');
    await launch();
    return { folder, launch, idsOf, commitIds, cache: cacheFolderOf(context, record) };
  }

  it('finds the commits about an entry without the others, also under later commits', async () => {
    const { folder, launch, idsOf, commitIds } = await withLongHistory();
    const { after: key } = (await launch()).rows.at(-1).changes[0];
    commitAll(writeFiles(folder, { 'new.md': bullets('New.') }));
    const ledger = await launch();
    const found = idsOf({ rows: [...ledger.mentioning(() => key)] });
    expect(found).toEqual([commitIds()[0], ...commitIds().slice(-2)]);
    expect(idsOf(ledger)).toEqual(commitIds());
  });

  it('follows a branch that was set back, and reads a damaged cache again', async () => {
    const { folder, launch, idsOf, commitIds, cache } = await withLongHistory();
    git(folder, 'reset', '-q', '--hard', 'HEAD~105');
    expect(idsOf(await launch())).toEqual(commitIds());
    const file = fs.readdirSync(cache).find((name) => name.startsWith('ledger'));
    fs.truncateSync(path.join(cache, file), 5000);
    expect(idsOf(await launch())).toEqual(commitIds());
  });
});
