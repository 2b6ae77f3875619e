import { call } from '../../../core/engine';
import { rangeFrom, selectionOf, selectWhenRead, spanOf, toggled, withSpan } from '../../../ui/selection';
import { rowAt, type ViewStore } from './state';

export function moveCursor(store: ViewStore, to: number): void {
  const { shown } = store.getState();
  const index = Math.max(0, Math.min(to, (shown?.total ?? 0) - 1));
  store.setState({
    cursor: { index, entry: rowAt(shown, index), placed: true },
    scroll: { to: index },
    range: null,
  });
}

export function toggleAtCursor(store: ViewStore): void {
  const state = store.getState();
  const { cursor } = state;
  if (cursor.entry)
    store.setState({ ...toggled(state, cursor.entry.id), cursor: { ...cursor, placed: true } });
}

export async function extendTo(store: ViewStore, to: number): Promise<void> {
  const before = store.getState();
  const { shown } = before;
  if (!shown?.total) return;
  const range = rangeFrom(before, before.cursor.index);
  moveCursor(store, to);
  store.setState({ range });

  const end = store.getState().cursor.index;
  const select = (ids: string[]): void => {
    const now = store.getState();
    if (now.range === range && now.cursor.index === end) store.setState(withSpan(range, ids));
  };
  const { offset, limit } = spanOf(range, end);
  const loadedIds = Array.from({ length: limit }, (_, step) => rowAt(shown, offset + step)?.id);
  if (loadedIds.every((id) => id !== undefined)) return select(loadedIds);
  const reading = call('entries.ids', { query: shown.query, offset, limit }).then(({ ids }) => ids);
  await selectWhenRead(reading, select);
}

/** Every row that matches the query, drawn or not. */
export function selectAll(store: ViewStore): Promise<void> {
  const { query } = store.getState();
  const reading = call('entries.ids', { query, matchesOnly: true }).then(({ ids }) => ids);
  return selectWhenRead(reading, (ids) => {
    if (store.getState().query === query) store.setState({ ...selectionOf(ids), hidden: new Set() });
  });
}

export function clearSelection(store: ViewStore): void {
  store.setState({ ...selectionOf([]), hidden: new Set() });
}
