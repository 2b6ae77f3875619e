import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { encode } from '../encoding';
import { splitLines } from '../lines';
import { awkwardText, seeded } from '../testing/arbitraries';
import { amr, entriesOf, read, textsOf } from '../testing/files';
import { scanMarkdown, scanNote } from './scan';

const entriesIn = (content: string | Uint8Array) => entriesOf(amr, { 'notes.md': content });
const textsIn = (content: string | Uint8Array) => textsOf(amr, { 'notes.md': content });

describe('the entries of a note', () => {
  it.each([
    ['every kind of marker', '* a\n+ b\n1. c\n\n10) d\n', ['a', 'b', 'c', 'd']],
    ['odd spacing', ' -   a  \n -\tb\n', ['a', 'b']],
    ['no-break spaces after bullets', '- a\n-\u00a0b\n-\u00a0 c\n', ['a', 'b', 'c']],
    ['mixed line endings and no final one', '- a\r\n- b\n- c\r- d', ['a', 'b', 'c', 'd']],
    ['wrapped lines', '- a\n  b\n- c\nd\n', ['a b', 'c d']],
    ['nested bullets', '- a\n  - b\n    - c\n- d\n\t- e\n', ['a\n- b\n  - c', 'd\n- e']],
    ['fences', '```\n- x\n```\n- a\n~~~~\n~~~\n- y\n~~~~\n', ['a']],
    ['a fence that never closes', '- a\n```\n- x\n', ['a']],
    ['comments', '<!-- one -->\n- a\n<!--\n- x\n\n- y\n-->\n- b\n', ['a', 'b']],
    ['other HTML', '<details>\n- a\n\n</details>\n\n- <name> b\n', ['a', '<name> b']],
    ['front matter', '---\ntags:\n- x\n---\n- a\n', ['a']],
    ['rules across the page', '---\n- a\n---\n- b\n* * *\n', ['a', 'b']],
    ['prose, quotes and tables', '**Bold**\n-5 degrees\n\n> - x\n\n| a |\n| - |\n| b |\n- c\n', ['c']],
    ['empty items', '-\n- a\n- \n', ['a']],
    ['exact repeats', '- a\n- a\n', ['a', 'a']],
    ['no bytes', '', []],
  ])('are found among %s', (_name, note, texts) => {
    expect(textsIn(note)).toEqual(texts);
  });

  it.each(['utf-8', 'utf-16le', 'utf-16be'] as const)(
    'are read from %s, with or without a mark',
    (charset) => {
      for (const bom of [true, false]) {
        const entries = entriesIn(encode('- Café 😀 [added: 2026-05-06]\r\n', { charset, bom }));
        expect(entries).toMatchObject([{ text: 'Café 😀', added: '2026-05-06' }]);
      }
    },
  );

  it.each([
    ['Latin-1', Uint8Array.of(0x2d, 0x20, 0xe9, 0x0a)],
    ['cut UTF-16', Uint8Array.of(0xff, 0xfe, 0x2d, 0, 0x20)],
    ['binary', Uint8Array.of(0x2d, 0x20, 0, 0, 1)],
    ['oversized', new Uint8Array(16 * 1024 * 1024 + 1)],
  ])('give way to a problem in a %s file', (_name, bytes) => {
    expect(read(amr, 'notes.md', bytes)).toMatchObject({ entries: [], problems: [{ level: 'error' }] });
  });

  it('know their headings and their line, and prose becomes passages', () => {
    const { entries, passages } = read(
      amr,
      'notes.md',
      '# A\n## B\n- a\n  b\n\nC\n---\n- c\n\nSome\nprose.\n',
    );
    expect(entries).toMatchObject([
      { headings: ['A', 'B'], line: 3 },
      { headings: ['A', 'C'], line: 8 },
    ]);
    expect(passages).toMatchObject([{ text: 'Some\nprose.', line: 10 }]);
  });

  it('are the same to the quick scan as to the Markdown parser', () => {
    const start = fc.constantFrom('- a', '* **b', '+ `', '- [', '- (', '# a', '### a', 'a');
    const line = fc.tuple(
      start,
      fc.oneof(fc.constant(''), awkwardText),
      fc.constantFrom('\n', '\r\n', '\n\n', '\n \n'),
    );
    const property = fc.property(fc.array(line, { maxLength: 4 }), (parts) => {
      const lines = splitLines(parts.flat().join(''));
      expect(scanNote(lines)).toEqual(scanMarkdown(lines));
    });
    fc.assert(property, { ...seeded, numRuns: seeded.numRuns * 5 });
  });
});

describe('trailing metadata', () => {
  it.each([
    [
      'a [added: 2026-08-01; id: 7; source: https://x.example:1/?t=10:30#e]',
      ['https://x.example:1/?t=10:30#e'],
    ],
    ['a [source: one] [added: 2026-08-01] [source: two]  ', ['one', 'two']],
    ['a  [ Source : one ;ADDED:2026-08-01T10:00Z; ]', ['one']],
    ['a[source: one; two; added: 2026-08-01]', ['one; two']],
    ['a [source: a%20b%5B1%5D;\n  added: 2026-08-01]', ['a%20b[1]']],
  ])('is read from %j', (item, sources) => {
    expect(entriesIn(`- ${item}\n`)).toMatchObject([{ text: 'a', sources, added: '2026-08-01' }]);
  });

  it.each([
    '[x] done',
    'a [TODO]',
    'a [https://x.example]',
    'a [b: c](d)',
    'a [[b]]',
    'a [b: c] d',
    'a dict[b: c]',
  ])('is not seen in %j', (text) => expect(textsIn(`- ${text}\n`)).toEqual([text]));

  it('ends the first paragraph of an item with nested bullets', () => {
    expect(entriesIn('- a [source: one]\n  - b [source: two]\n')).toMatchObject([
      { text: 'a\n- b [source: two]', sources: ['one'] },
    ]);
  });
});
