import { expect, test } from 'vitest';
import { spansOf } from './inline-markup';
import { withMatchInView } from './match-in-view';

const filler = 'and some more words '.repeat(40);
const line = (text, search) => withMatchInView(spansOf(text), search, 100);
const shown = (text, search) =>
  line(text, search)
    .map((span) => span.text)
    .join('');

test('a distant match follows the opening words', () => {
  expect(shown(`Never do the thing ${filler}on a Friday.`, 'the friday')).toBe(
    'Never do the … words on a Friday.',
  );
});

test('a line whose match is in view, or that has none, starts as it is written', () => {
  for (const search of ['deploy', 'volcano']) {
    expect(shown(`Never deploy ${filler}`, search)).toBe(`Never deploy ${filler}`.slice(0, 100));
  }
});

test('code that is cut stays code, and no character is cut in half', () => {
  expect(line(`Run \`make ${'very '.repeat(20)}clean\` now`, 'clean').at(-2)).toEqual({
    text: 'very very clean',
    code: true,
    strong: false,
  });
  expect(shown(`a${'😀'.repeat(40)} clean`, 'clean')).not.toMatch(/\p{Surrogate}/u);
});
