import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seeded } from '../formats/testing/arbitraries';
import { align } from './align';
import { mergeLines } from './merge-lines';
import { mergeWords } from './merge-words';

const letters = fc.array(fc.constantFrom(...'abcde'), { maxLength: 12 });

describe('align', () => {
  it('pairs equal items in rising order', () => {
    const long = fc.array(fc.constantFrom(...'abc'), { minLength: 300, maxLength: 400 });
    const property = fc.property(fc.oneof(letters, letters, long), fc.oneof(letters, long), (left, right) => {
      const pairs = align(left, right);
      const isSound = ([one, other]: [number, number], index: number) =>
        left[one] === right[other] &&
        one > (pairs[index - 1]?.[0] ?? -1) &&
        other > (pairs[index - 1]?.[1] ?? -1);
      expect(pairs.every(isSound)).toBe(true);
      expect(align(left, left)).toHaveLength(left.length);
    });
    fc.assert(property, seeded);
  });
});

describe('mergeLines', () => {
  it.each([
    ['a\nb\n', 'A\nb\n', 'a\nB\n', 'A\nB\n'],
    ['a\nb', 'A\nb', 'a\nb\nc', 'A\nb\nc'],
    ['a\nb\nc\n', 'a\nB\nc\nd\n', 'a\nB\nc\n', 'a\nB\nc\nd\n'],
    ['a\nb\n', 'a\nX\n', 'a\nY\n', null],
    ['a\nb\n', 'a\n', 'a\nY\n', null],
    ['a\n', 'a\nx\n', 'a\ny\n', null],
  ])('merges %j, %j and %j into %j', (base, ours, theirs, expected) => {
    expect(mergeLines(base, ours, theirs)).toBe(expected);
  });

  it('gives the same whichever side is ours', () => {
    const text = letters.map((lines) => lines.join('\n'));
    const property = fc.property(text, text, text, (base, ours, theirs) => {
      expect(mergeLines(base, ours, theirs)).toBe(mergeLines(base, theirs, ours));
    });
    fc.assert(property, seeded);
  });

  it('keeps both edits on either side of a line that stays', () => {
    const property = fc.property(letters, letters, letters, letters, (top, bottom, newTop, newBottom) => {
      const text = (above: string[], below: string[]) => [...above, 'middle', ...below, ''].join('\n');
      expect(mergeLines(text(top, bottom), text(newTop, bottom), text(top, newBottom))).toBe(
        text(newTop, newBottom),
      );
    });
    fc.assert(property, seeded);
  });
});

describe('mergeWords', () => {
  it.each([
    ['Use npm on Monday.', 'Use pnpm on Monday.', 'Use npm on Friday!', 'Use pnpm on Friday!'],
    ['周一用旧工具', '周五用旧工具', '周一用新工具', '周五用新工具'],
    ['Use npm.', 'Use pnpm.', 'Use bun.', null],
  ])('merges %j, %j and %j into %j', (base, ours, theirs, expected) => {
    expect(mergeWords(base, ours, theirs)).toBe(expected);
  });
});
