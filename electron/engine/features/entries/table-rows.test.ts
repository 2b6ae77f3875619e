import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bullets, testMachine } from '@engine/testing/machine';
import { writeFiles } from '../../../testing/folders';

const words = ['Étape 10', 'etape 9', '`zebra`', 'Apple', 'گربه', 'کتاب', 'port 80', 'port 443'];
const details = [
  'added: 2026-01-05',
  'source: https://example.com/1; source: codex:7; added: 2025-03-01',
  'pinned: true; project: github.com/acme/shop',
  'paused: true; pinned: true; added: 2026-01-05; kind: rule',
  'source: codex:9; paused: true',
];
const note = (from: number, count: number) =>
  `Prose about a zebra.\n\n${bullets(
    ...Array.from(
      { length: count },
      (_, index) => `${words[(from + index) % 8]} [${details[(from + index) % 5]}]`,
    ),
  )}`;

const query = fc.record({
  kind: fc.constantFrom(undefined, 'rule', 'fact'),
  drives: fc.subarray(['home', 'work']),
  topics: fc.subarray(['a', 'b']),
  scopes: fc.subarray(['global', 'project:github.com/acme/shop']),
  sources: fc.subarray(['none', 'codex', 'example.com']),
  states: fc.subarray(['pinned', 'paused']),
  sort: fc.option(
    fc.record({ by: fc.constantFrom('text', 'topic', 'drive', 'added'), descending: fc.boolean() }),
    { nil: undefined },
  ),
});

/** The same, done plainly on whole entries. */
function expectedRows(entries, { kind, drives, topics, scopes, sources, states, sort }) {
  const allows = (wanted, ...values) => wanted.length === 0 || values.some((value) => wanted.includes(value));
  const groups = ({ sources: own }) =>
    own.map((source) => (source.startsWith('codex') ? 'codex' : 'example.com'));
  const rows = entries.filter(
    (entry) =>
      (!kind || entry.kind === kind) &&
      allows(drives, entry.drive) &&
      allows(topics, entry.topic) &&
      allows(scopes, entry.project ? `project:${entry.project}` : 'global') &&
      allows(sources, ...(entry.sources.length > 0 ? groups(entry) : ['none'])) &&
      allows(states, entry.pinned && 'pinned', entry.paused && 'paused'),
  );
  // A sort by date takes a missing one from the entry's file, which was written just now.
  const keyOf = (entry) =>
    sort ? (entry[sort.by] ?? '9999').replace(/^`/, '') : `${+entry.pinned} ${entry.added ?? ''}`;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return rows.sort(
    (left, right) => compare(keyOf(left), keyOf(right)) * (sort?.descending === false ? 1 : -1),
  );
}

describe('the table', () => {
  it('filters, sorts and locates as if it read every entry, across drives and changed notes', async () => {
    const { run, drive, entries } = testMachine();
    const home = await drive('home', { 'a.md': note(0, 45), 'b.md': note(3, 6), 'c.md': note(1, 9) });
    await drive('work', { 'a.md': note(2, 12) });
    writeFiles(home, { 'b.md': note(4, 7) });
    const all = await entries();
    const ids = all.map(({ id }) => id);

    await fc.assert(
      fc.asyncProperty(query, async (asked) => {
        const expected = expectedRows(all, asked);
        expect((await run('entries.page', { query: asked, offset: 0, limit: 500 })).rows).toEqual(expected);
        const shown = expected.map(({ id }) => id);
        expect((await run('entries.ids', { query: asked })).ids).toEqual(shown);
        expect((await run('entries.locate', { query: asked, ids })).found).toEqual(
          ids.map((id) => ({ id, index: shown.includes(id) ? shown.indexOf(id) : null })),
        );
      }),
      { seed: 7, numRuns: 80 },
    );
  });

  it('offers the rows with some of the words, but only when none has them all', async () => {
    const { run, drive } = testMachine();
    await drive('home', {
      'a.md': bullets('Staging resets on Monday', 'Staging is in Paris', 'Lunch is at one'),
    });
    const page = (search) => run('entries.page', { query: { search }, offset: 0, limit: 9 });

    const { rows, total, similar } = await page('when does staging get reset?');
    expect(rows[0]).toMatchObject({ text: 'Staging resets on Monday', isSimilar: true });
    expect(rows.map(({ text }) => text)).not.toContain('Lunch is at one');
    expect(similar).toBe(total);
    expect(await page('staging reset')).toMatchObject({ total: 1, similar: 0 });
    expect(await page('when does the volcano erupt?')).toMatchObject({ total: 0 });
  });

  it('follows the repeat that is left when others are forgotten with it', async () => {
    const { run, drive, entries } = testMachine();
    await drive('home', {
      'a.md': bullets('Twice [source: one]', 'Gone', 'Twice [source: two]'),
      'b.md': bullets('Also gone'),
    });
    const ids = (await entries()).map(({ id }) => id);
    await run('entries.forget', { ids: [ids[0], ids[1], ids[3]] });
    const [left] = await entries();
    const { found } = await run('entries.locate', { query: {}, ids });
    expect(found.map(({ id }) => id)).toEqual([null, null, left.id, null]);
  });
});
