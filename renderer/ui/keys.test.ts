import { expect, test } from 'vitest';
import { chordOf, editsText } from './keys';

const press = (key, more = {}) => ({
  key,
  code: '',
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  shiftKey: false,
  ...more,
});

test('Mod is Command on a Mac and Control elsewhere', () => {
  expect(chordOf(press('k', { metaKey: true }), true)).toBe('Mod+K');
  expect(chordOf(press('k', { ctrlKey: true }), false)).toBe('Mod+K');
  expect(chordOf(press('k', { ctrlKey: true }), true)).not.toBe('Mod+K');
});

test('Shift counts for letters and named keys, but not for the symbol that it types', () => {
  expect(chordOf(press('J', { shiftKey: true }))).toBe('Shift+J');
  expect(chordOf(press('End', { shiftKey: true }))).toBe('Shift+End');
  expect(chordOf(press('?', { shiftKey: true }))).toBe('?');
});

test('a Persian layout goes by the place of the key, and Dvorak by its letter', () => {
  expect(chordOf(press('ت', { code: 'KeyJ' }))).toBe('J');
  expect(chordOf(press('h', { code: 'KeyJ' }))).toBe('H');
});

test('a text field keeps its own undo and select-all, but not the palette', () => {
  expect(['Mod+Z', 'Mod+Shift+Z', 'Mod+A', 'Mod+K', 'Mod+Enter'].map(editsText)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});
