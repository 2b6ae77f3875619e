import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { bullets, testMachine } from '@engine/testing/machine';
import { memdeskJson } from '../../../testing/command-line';
import { writeFiles } from '../../../testing/folders';
import { cacheFolderOf, findDrive } from '../drives/registry';
import { openCatalog } from './open-catalog';

it('names each file that it cannot read, and loads the rest', async () => {
  const { run, drive, root } = testMachine();
  const folder = await drive('work', { 'good.md': bullets('Fine') });
  writeFiles(folder, { 'latin.md': Buffer.from('- caf\xe9\n', 'latin1'), 'huge.md': '' });
  fs.truncateSync(path.join(folder, 'huge.md'), 16 * 1024 * 1024 + 1);
  fs.symlinkSync(
    writeFiles(root, { 'secret.md': bullets('Outside') }) + '/secret.md',
    path.join(folder, 'link.md'),
  );

  const { entries, problems } = await run('entries.list', {});
  expect(entries.map(({ text }) => text)).toEqual(['Fine']);
  const errors = problems.filter(({ level }) => level === 'error');
  expect(Object.fromEntries(errors.map(({ file, message }) => [file, message]))).toEqual({
    'huge.md': expect.stringContaining('16 MiB'),
    'latin.md': expect.stringContaining('UTF-8'),
    'link.md': expect.stringContaining('link'),
  });
});

it('sees an edit of the same size and time at once', async () => {
  const { drive, texts } = testMachine();
  const file = path.join(await drive('work', { 'a.md': bullets('Port 1000') }), 'a.md');
  for (const port of [1001, 1002, 1003]) {
    const { atime, mtime } = fs.statSync(file);
    fs.writeFileSync(file, bullets(`Port ${port}`));
    fs.utimesSync(file, atime, mtime);
    expect(await texts()).toEqual([`Port ${port}`]);
  }
});

it('keeps few cache files however many writes there are', async () => {
  const { drive, texts, context } = testMachine();
  const folder = await drive('work');
  for (let index = 0; index < 40; index++) {
    writeFiles(folder, { [`note-${index}.md`]: bullets(`Fact ${index}`) });
    expect(await texts()).toHaveLength(index + 1);
  }
  expect(fs.readdirSync(cacheFolderOf(context, findDrive(context, 'work'))).length).toBeLessThan(12);
});

it.each([
  ['cut short', (file) => fs.truncateSync(file, fs.statSync(file).size >> 1)],
  ['zeroed', (file) => fs.writeFileSync(file, Buffer.alloc(fs.statSync(file).size))],
])('answers the same from a cache that was %s', async (_, damage) => {
  const machine = testMachine();
  await machine.drive('work', { 'a.md': bullets('The queue is Redis', 'The VPN is eu-2') });
  const expected = await machine.run('entries.recall', { query: 'redis', cwd: machine.work });
  const cache = cacheFolderOf(machine.context, findDrive(machine.context, 'work'));
  const files = fs.readdirSync(cache, { recursive: true }).map((name) => path.join(cache, name));
  expect(files).not.toEqual([]);
  files.filter((file) => fs.statSync(file).isFile()).forEach(damage);
  expect(await memdeskJson(machine, ['recall', 'redis'])).toEqual(expected);
});

it('takes the cache back when a write of many notes is undone, apart from what was edited since', async () => {
  const { run, drive, entries, texts, context } = testMachine();
  const names = Array.from({ length: 120 }, (_, number) => `note-${number}.md`);
  const notes = names.map((name, number) => [name, bullets(`Stays ${number}`, `Goes ${number}`)]);
  const folder = await drive('work', { ...Object.fromEntries(notes), 'port.md': bullets('Port 1000') });
  const before = await texts();
  const going = (await entries()).filter(({ text }) => text.startsWith('Goes'));
  await run('entries.forget', { ids: going.map(({ id }) => id) });
  expect(await texts()).toHaveLength(121);

  writeFiles(folder, { 'port.md': bullets('Port 2000') });
  await run('history.undo', {});
  expect((await texts()).sort()).toEqual(before.map((text) => text.replace('1000', '2000')).sort());
  const { segments } = await openCatalog(context, findDrive(context, 'work'));
  // Only the first index has the old port, in a note that is out of use.
  expect(segments.map(({ size }) => size).sort()).toEqual([1, 241]);
});
