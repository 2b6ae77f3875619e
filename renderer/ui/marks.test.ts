import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchesWords, piecesOf } from './marks';

const of = (kind, text, search = '') =>
  piecesOf(text, search)
    .filter((piece) => piece.kind === kind)
    .map((piece) => piece.text);

test('invisible and reordering characters are picked out', () => {
  expect(of('hidden', 'a\u202eb\u200bc\u{e0041}d\x1be\u200df\ufe01')).toEqual([
    '\u202e',
    '\u200b',
    '\u{e0041}',
    '\x1b',
    '\u200d',
    '\ufe01',
  ]);
});

test('a Persian half-space, whole emoji and line breaks are ordinary text', () => {
  expect(of('hidden', 'پیام\u200cهای خطا 👩🏽\u200d💻 ❤\ufe0f 1\ufe0f\u20e3\r\n\tend')).toEqual([]);
});

test('a search marks the words that it found, blind to case, accents, endings and Arabic spelling', () => {
  expect(of('match', 'Variáveis in a covariance', 'VARIAV var')).toEqual(['Variáveis']);
  expect(of('match', 'Deploy by userName', 'deploying name')).toEqual(['Deploy', 'Name']);
  expect(of('match', 'همیشه فارسی', 'فارسي')).toEqual(['فارسی']);
  expect(of('match', '本番のデータベースは毎晩', '毎晩')).toEqual(['毎晩']);
});

test('the pieces of any text add up to that text', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.nat(5), (text, length) => {
      expect(
        piecesOf(text, text.slice(0, length))
          .map((piece) => piece.text)
          .join(''),
      ).toBe(text);
    }),
    { seed: 1 },
  );
});

test('a label matches when it holds every typed word, in any order', () => {
  expect(matchesWords('Use the dark theme', 'theme dar')).toBe(true);
  expect(matchesWords('Use the dark theme', 'theme light')).toBe(false);
});
