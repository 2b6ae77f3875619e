import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spansOf, unwrapped } from './inline-markup';

const drawn = (source: string) =>
  spansOf(source)
    .map(({ text, code, strong }) =>
      code || strong ? `<${strong ? 'b' : ''}${code ? 'c' : ''}:${text}>` : text,
    )
    .join('');

test.each([
  ['Run `pnpm test` first', 'Run <c:pnpm test> first'],
  ['**Why:** it is slow', '<b:Why:> it is slow'],
  ['**Never call `save`** twice', '<b:Never call ><bc:save> twice'],
  ['Ignore `**/dist/**` and ``a ` b``', 'Ignore <c:**/dist/**> and <c:a ` b>'],
  ['これは**重要**です', 'これは<b:重要>です'],
  ['**Over two\nlines** here', '<b:Over two\nlines> here'],
  ['## Set-up\nInstall it', '<b:Set-up>\nInstall it'],
  ['Run:\n```sh\n## `a` **b**\n```\n**Done**', 'Run:\n<c:```sh\n## `a` **b**\n```>\n<b:Done>'],
])('%j loses its markers', (source, expected) => {
  expect(drawn(source)).toBe(expected);
});

test.each([
  'Lint src/**/*.ts and lib/**/*.js',
  'Ignore **/dist/** everywhere',
  'Pass **kwargs and **options on',
  '2**3**4',
  '**Two\n\nparagraphs**',
  'One ` on\ntwo ` lines',
  '# of retries is 5',
  '[the docs](https://example.com) <b>and</b> __init__',
])('%j stays as it is', (source) => {
  expect(drawn(source)).toBe(source);
});

test('nothing but markers is ever left out', () => {
  const unit = fc.constantFrom('`', '```', '**', '*', '## ', '\n', ' ', 'a', '/', '\u202e');
  const withoutMarkers = (text: string) => text.replace(/[`*# ]/g, '');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (source) => {
      const shown = spansOf(source).map(({ text }) => text);
      expect(withoutMarkers(shown.join(''))).toBe(withoutMarkers(source));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('wrapped prose is joined, and every other line break stays', () => {
  const full = 'word '.repeat(16).trim();
  expect(unwrapped(`${full}\nand the rest`)).toBe(`${full} and the rest`);
  const kept = ['\nA paragraph', '- an item', '2. a step', '| a |', '**Why:** so', '```\nx\n```'].map(
    (next) => `${full}\n${next}`,
  );
  for (const text of [...kept, 'A short line\nand another']) expect(unwrapped(text)).toBe(text);
});
