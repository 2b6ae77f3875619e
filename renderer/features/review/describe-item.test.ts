import { expect, test } from 'vitest';
import { entryContent } from '@shared/model/entry';
import { canKeepBoth, headingOf, subjectOf } from './describe-item';

const place = { file: 'notes.md', topic: 'notes', headings: [], leadIn: null };
const entry = (text, fields = {}) => ({ ...entryContent({ text }), ...place, ...fields });
const item = (changes, state = 'proposed') => ({ state, changes, reason: 'A reason.' });
const edit = (before, after) => ({ op: 'edit', before, after });
const forget = (before) => ({ op: 'forget', before, after: null });

test.each([
  ['Add a rule', item([{ op: 'add', before: null, after: entry('A', { kind: 'rule' }) }])],
  ['Added a fact', item([{ op: 'add', before: null, after: entry('A') }], 'unseen')],
  ['Replace a fact', item([edit(entry('A'), entry('B'))])],
  ['Update a fact', item([edit(entry('A'), entry('A', { pinned: true }))])],
  ['Move a fact', item([edit(entry('A'), entry('A', { file: 'other.md' }))])],
  ['Forgot a fact', item([forget(entry('A'))], 'unseen')],
  ['Forget 2 entries', item([forget(entry('A')), forget(entry('B'))])],
  ['Merge 3 entries', item([edit(entry('A'), entry('AB')), forget(entry('B')), forget(entry('C'))])],
  ['Keep one of 2 entries', item([edit(entry('A'), entry('A')), forget(entry('Not A'))])],
  ['Edit a note', item([{ op: 'note', file: 'MEMORY.md', before: 'a', after: 'b', omitted: null }])],
])('an item is headed "%s"', (heading, reviewItem) => {
  expect(headingOf(reviewItem)).toBe(heading);
});

test('the list shows what would be written, or else what would go', () => {
  expect(subjectOf(item([forget(entry('Old')), edit(entry('A'), entry('New'))]))).toBe('New');
  expect(subjectOf(item([forget(entry('Old'))]))).toBe('Old');
});

test('a repair of notes is listed by its reason, and another change to a note by its file', () => {
  const ofNote = { ...item([{ op: 'note', file: 'MEMORY.md' }]), drive: 'shop' };
  expect(subjectOf({ ...ofNote, origin: 'dream' })).toBe('A reason.');
  expect(subjectOf({ ...ofNote, state: 'unseen' })).toBe('shop · MEMORY.md');
});

test('both can be kept only where one text replaces another', () => {
  expect(canKeepBoth(item([edit(entry('A'), entry('B'))]))).toBe(true);
  expect(canKeepBoth(item([edit(entry('A'), entry('A', { paused: true }))]))).toBe(false);
  expect(canKeepBoth(item([edit(entry('A'), entry('AB')), forget(entry('B'))]))).toBe(false);
});
