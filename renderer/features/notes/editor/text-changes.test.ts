import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textChanges } from './text-changes';

function follow(doc: string, next: string, caret = 0) {
  const extensions = EditorState.lineSeparator.of('\n');
  const state = EditorState.create({ doc, extensions, selection: { anchor: caret } });
  return state.update({ changes: textChanges(doc, next) }).state;
}

test('the changes turn any text into any other', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '\r', ' ', '😀') });
  fc.assert(
    fc.property(text, text, (before, after) => follow(before, after).doc.toString() === after),
    { seed: 1 },
  );
});

test('the caret stays on its word when lines change above and below it', () => {
  const { doc, selection } = follow('one\ntwo\nthree\n', 'zero\none!\ntwo\nfour\n', 5);
  expect(doc.sliceString(selection.main.head, selection.main.head + 2)).toBe('wo');
});
