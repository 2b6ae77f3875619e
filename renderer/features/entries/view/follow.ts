import { rowAt, type LoadedRows, type ScrollRequest, type TableCursor, type ViewState } from './state';

/** Where each id is now, as `entries.locate` tells it. */
export type Locations = ReadonlyMap<string, { id: string | null; index: number | null; isSimilar?: true }>;

function isInView({ viewport }: ViewState, index: number): boolean {
  return index >= viewport.first && index <= viewport.last;
}

function rowsInView({ viewport: { first, last }, shown }: ViewState): { id: string; index: number }[] {
  const indexes = Array.from({ length: last - first + 1 }, (_, step) => first + step);
  return indexes.flatMap((index) => {
    const id = rowAt(shown, index)?.id;
    return id ? [{ id, index }] : [];
  });
}

/** Every id that the view points at. */
export function idsToFollow(state: ViewState): string[] {
  const pointers = [state.entryToReveal, state.cursor.entry?.id, state.draft?.original?.id];
  const ids = [...pointers, ...rowsInView(state).map(({ id }) => id), ...state.selected, ...state.hidden];
  return [...new Set(ids.filter((id) => typeof id === 'string'))];
}

function indexNow(locations: Locations, id: string | null | undefined): number | null {
  return locations.get(id ?? '')?.index ?? null;
}

/** The old and new indexes of the rows in view that are still there. */
function remainingRows(state: ViewState, locations: Locations): { was: number; now: number }[] {
  return rowsInView(state).flatMap(({ id, index }) => {
    const now = indexNow(locations, id);
    return now === null ? [] : [{ was: index, now }];
  });
}

/**
 * How many rows to scroll by, so that the visible rows stay in place when rows are added or removed above
 * them.
 */
function scrollCompensation(state: ViewState, locations: Locations): number {
  const [was, now] = [state.draft?.index ?? null, indexNow(locations, state.draft?.original?.id)];
  if (was !== null && now !== null && isInView(state, was)) return now - was;
  // At the very top, new rows should simply appear.
  if (state.viewport.offset === 0) return 0;
  // A row that moved alone (by a pin, say) must not drag the view along.
  const shifts = remainingRows(state, locations).map((row) => row.now - row.was);
  return shifts.find((shift, at) => shift === shifts[at + 1]) ?? shifts[0] ?? 0;
}

export interface Placement {
  cursor: Omit<TableCursor, 'entry'>;
  scroll: ScrollRequest | null;
}

/** Where the cursor and the scroll go when the rows are read again, for the same query or a new one. */
export function placeCursor(state: ViewState, locations: Locations): Placement {
  const { cursor, query, shown } = state;
  const entryToReveal = indexNow(locations, state.entryToReveal);
  if (entryToReveal !== null)
    return { cursor: { index: entryToReveal, placed: true }, scroll: { to: entryToReveal } };

  const followed = indexNow(locations, cursor.entry?.id);
  if (shown?.query === query) {
    const by = scrollCompensation(state, locations);
    const next = isInView(state, cursor.index)
      ? remainingRows(state, locations).find(({ was }) => was > cursor.index)
      : undefined;
    return {
      cursor: { index: followed ?? next?.now ?? cursor.index, placed: cursor.placed },
      scroll: by === 0 ? null : { by },
    };
  }

  const searching = query.search !== '' && query.search !== shown?.query.search;
  if (followed === null || searching || !cursor.placed)
    return { cursor: { index: 0, placed: false }, scroll: { to: 0 } };
  const scroll = isInView(state, cursor.index) ? { by: followed - cursor.index } : { to: followed };
  return { cursor: { index: followed, placed: true }, scroll };
}

function followSelection(state: ViewState, locations: Locations): Pick<ViewState, 'selected' | 'hidden'> {
  const [selected, hidden] = [new Set<string>(), new Set<string>()];
  const isSameSearch = state.query.search === state.shown?.query.search;
  for (const id of [...state.selected, ...state.hidden]) {
    const now = locations.get(id);
    // A search narrows a selection to its matches. A row that is only similar counts if it was chosen since.
    const isSetAside = now?.index === null || (now?.isSimilar && !(isSameSearch && state.selected.has(id)));
    if (!now) selected.add(id);
    else if (now.id !== null) (isSetAside ? hidden : selected).add(now.id);
  }
  return { selected, hidden };
}

/**
 * The view's state after new rows have loaded, with the cursor, selection and draft moved to their entries'
 * new rows.
 */
export function follow(state: ViewState, shown: LoadedRows, locations: Locations): Partial<ViewState> {
  const { cursor, scroll } = placeCursor(state, locations);
  const index = Math.max(0, Math.min(cursor.index, shown.total - 1));
  const draftAt = locations.get(state.draft?.original?.id ?? '');
  return {
    shown,
    scroll,
    error: null,
    entryToReveal: locations.has(state.entryToReveal ?? '') ? null : state.entryToReveal,
    range:
      index === state.cursor.index && shown.query === state.shown?.query && shown.total === state.shown.total
        ? state.range
        : null,
    cursor: { index, placed: cursor.placed, entry: rowAt(shown, index) },
    draft: state.draft && draftAt ? { ...state.draft, index: draftAt.index } : state.draft,
    ...followSelection(state, locations),
  };
}
