import { describe, expect, it } from 'vitest';
import { editor, entriesOf, peqa, read, store } from '../testing/files';

const { add, edit, forget } = editor(peqa);
const file = `${store}/project/build/cache.md`;
const header = {
  schema_version: 1,
  id: 'cache',
  title: 'Caché',
  category: 'build',
  tags: ['ci', 'rule'],
  source: 'Planning',
  scope: 'project',
  machine: null,
  verification: 'observed',
  environment: null,
  recheck: null,
  created_at: '2026-01-05T08:00:00.123456Z',
  updated_at: '2026-01-05T08:00:00.123456Z',
};
const note = (changes: object = {}, body = 'Body.\n'): string =>
  `---\n${JSON.stringify({ ...header, ...changes }, null, 2)}\n---\n${body}`;

describe('a peqa store', () => {
  it('reads a note as one entry, with its keys in any order', () => {
    const shuffled = `---\n${JSON.stringify(Object.fromEntries(Object.entries(header).reverse()))}\n---\nBody.\n`;
    const entry = {
      text: 'Body.',
      kind: 'rule',
      topic: 'build',
      tags: ['ci'],
      sources: ['Planning'],
      added: '2026-01-05',
    };
    for (const text of [note(), shuffled]) expect(entriesOf(peqa, { [file]: text })).toMatchObject([entry]);
  });

  it.each([
    ['an extra key', note({ pinned: true })],
    ['a missing key', note({ recheck: undefined })],
    ['a later version', note({ schema_version: 2 })],
    ['an unknown verification', note({ verification: 'guessed' })],
    ['another id than its name', note({ id: 'other' })],
    ['another scope than its folder', note({ scope: 'machine', machine: 'laptop' })],
    ['a title over 256 bytes', note({ title: 'é'.repeat(129) })],
    ['21 tags', note({ tags: Array.from({ length: 21 }, (_, index) => `t${index + 10}`) })],
    ['a time that is not UTC', note({ created_at: '2026-01-05T08:00:00+01:00' })],
    ['an empty body', note({}, '\n')],
    ['a body of 8,193 bytes', note({}, `${'é'.repeat(4096)}\n`)],
    ['a credential', note({}, 'Set DB_PASSWORD=x\n')],
    ['a byte order mark', `\ufeff${note()}`],
    ['CRLF', note().replaceAll('\n', '\r\n')],
    ['a trailing comma', note().replace('\n}', ',\n}')],
    ['YAML front matter', '---\nid: cache\n---\nBody.\n'],
    ['no bytes', ''],
  ])('reports a note with %s', (_name, text) => {
    expect(read(peqa, file, text)).toMatchObject({ entries: [], problems: [{ level: 'error' }] });
  });

  it('takes a body of exactly 8,192 bytes', () => {
    expect(read(peqa, file, note({}, `${'a'.repeat(8191)}\n`)).entries).toHaveLength(1);
  });

  it("skips temporary files, the project's own Markdown and other machines' notes", () => {
    const others = [`${store}/project/build/.tmp-1.md`, 'README.md', `${store}/local/desk/build/cache.md`];
    expect(others.filter((name) => peqa.isNote(name))).toEqual([]);
  });

  it('keeps the time of creation on an edit, and every byte when nothing changes', () => {
    expect(edit({ [file]: note() }, 'Body.', {})).toEqual({ [file]: note() });
    expect(edit({ [file]: note() }, 'Body.', { text: 'New.', pinned: true })).toEqual({
      [file]: note({ tags: ['ci', 'pinned', 'rule'], updated_at: '2026-03-02T09:15:00.123000Z' }, 'New.\n'),
    });
  });

  it('keeps machine notes out of git', () => {
    const ignore = `${store}/.gitignore`;
    const files = add({ [ignore]: '*.bak' }, 'Port 80.', {
      scope: 'machine',
      machine: 'laptop',
      topic: 'Net work',
    });
    expect(Object.keys(files)).toContain(`${store}/local/laptop/net-work/port-80.md`);
    expect(forget(files, 'Port 80.')).toEqual({ [ignore]: '*.bak\n/local/\n/.lock\n' });
  });

  it('never writes what peqa would take for a credential', () => {
    expect(() => add({}, 'The token: x')).toThrow(expect.objectContaining({ code: 'secret' }));
  });
});
