import { expect, test } from 'vitest';
import { follow } from './follow';
import { initialState } from './state';

const rows = (ids, query) => ({
  query,
  total: ids.length,
  pages: new Map([[0, [...ids].map((id) => ({ id }))]]),
});

/** Rows a to h, scrolled to show c to f, with the cursor on d. */
function view(more = {}) {
  const state = initialState({ kind: 'rule' });
  const cursor = { index: 3, entry: { id: 'd' }, placed: true };
  return {
    ...state,
    shown: rows('abcdefgh', state.query),
    cursor,
    viewport: { first: 2, last: 5, offset: 68 },
    ...more,
  };
}

function readAs(state, ids, { edited = {}, hidden = '', similar = '' } = {}) {
  const locate = (old) => {
    const id = edited[old] ?? old;
    return ids.includes(id)
      ? { id, index: ids.indexOf(id), isSimilar: similar.includes(id) }
      : { id: hidden.includes(id) ? id : null, index: null };
  };
  return follow(state, rows(ids, state.query), new Map([...'abcdefgh'].map((id) => [id, locate(id)])));
}

test('rows that arrive above move nothing on screen', () => {
  expect(readAs(view(), 'xyabcdefgh')).toMatchObject({ cursor: { index: 5 }, scroll: { by: 2 } });
});

test('one row sent to the top does not drag the view with it', () => {
  expect(readAs(view(), 'cabdefgh').scroll).toBeNull();
});

test('the selection follows an edit, drops what is gone and sets aside what a filter hides', () => {
  const next = readAs(view({ selected: new Set('abc') }), 'Adefgh', { edited: { a: 'A' }, hidden: 'c' });
  expect([next.selected, next.hidden]).toEqual([new Set('A'), new Set('c')]);
});

test('a search keeps only its matches selected, and a similar row that was chosen since', () => {
  const state = view({ selected: new Set('abc') });
  state.query = { ...state.query, search: 'x' };
  const narrowed = { ...state, ...readAs(state, 'abc', { similar: 'bc' }) };
  expect([narrowed.selected, narrowed.hidden]).toEqual([new Set('a'), new Set('bc')]);

  const next = readAs({ ...narrowed, selected: new Set('ab') }, 'abc', { similar: 'bc' });
  expect([next.selected, next.hidden]).toEqual([new Set('ab'), new Set('c')]);
});

test('when its entry is forgotten, the cursor takes the next row', () => {
  expect(readAs(view(), 'abcefgh').cursor.entry.id).toBe('e');
  expect(readAs(view(), 'efgh').cursor.entry.id).toBe('e');
});

test('a sort keeps the cursor on its entry, at its place on screen', () => {
  const state = view();
  state.query = { ...state.query, sort: { by: 'text', descending: true } };
  expect(readAs(state, 'hgfedcba')).toMatchObject({ cursor: { entry: { id: 'd' } }, scroll: { by: 1 } });
});

test('a new search starts at its best match', () => {
  const state = view();
  state.query = { ...state.query, search: 'x' };
  expect(readAs(state, 'gd')).toMatchObject({ cursor: { entry: { id: 'g' } }, scroll: { to: 0 } });
});
