import { rowAt, type Cursor, type Scroll, type Shown, type ViewState } from './state';

/** Where each id is now, as `entries.locate` tells it. */
export type Locations = ReadonlyMap<string, { id: string | null; index: number | null }>;

function isInView({ viewport }: ViewState, index: number): boolean {
  return index >= viewport.first && index <= viewport.last;
}

/** The rows that may hold the scroll still, best first. At the very top, new rows should simply appear. */
function scrollAnchors(state: ViewState): { id: string | undefined; index: number }[] {
  const { draft, viewport, shown } = state;
  const editing =
    draft && draft.index !== null && isInView(state, draft.index)
      ? [{ id: draft.original?.id, index: draft.index }]
      : [];
  if (viewport.offset === 0) return editing;
  const inView = Array.from(
    { length: viewport.last - viewport.first + 1 },
    (_, step) => viewport.first + step,
  );
  return [...editing, ...inView.map((index) => ({ id: rowAt(shown, index)?.id, index }))];
}

/** Every id that the view points at. */
export function idsToFollow(state: ViewState): string[] {
  const pointers = [state.wanted, state.cursor.entry?.id, state.draft?.original?.id];
  const ids = [...pointers, ...scrollAnchors(state).map(({ id }) => id), ...state.selected, ...state.hidden];
  return [...new Set(ids.filter((id) => typeof id === 'string'))];
}

/** The move of most rows in view, so that one row sent elsewhere (by a pin, say) does not drag the view along. */
function commonShift(state: ViewState, locations: Locations): number {
  const shifts = scrollAnchors(state).flatMap(({ id, index }) => {
    const now = locations.get(id ?? '')?.index ?? null;
    return now === null ? [] : [now - index];
  });
  return shifts.sort((left, right) => left - right)[Math.floor((shifts.length - 1) / 2)] ?? 0;
}

export interface Placement {
  cursor: Omit<Cursor, 'entry'>;
  scroll: Scroll | null;
}

/** Where the cursor and the scroll go when the rows are read again, for the same query or a new one. */
export function place(state: ViewState, locations: Locations): Placement {
  const { cursor, query, shown } = state;
  const wanted = locations.get(state.wanted ?? '')?.index ?? null;
  if (wanted !== null) return { cursor: { index: wanted, placed: true }, scroll: { to: wanted } };

  const followed = locations.get(cursor.entry?.id ?? '')?.index ?? null;
  if (shown?.query === query) {
    const by = commonShift(state, locations);
    return {
      cursor: { index: followed ?? Math.max(0, cursor.index + by), placed: cursor.placed },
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
  for (const id of [...state.selected, ...state.hidden]) {
    const now = locations.get(id);
    if (!now) selected.add(id);
    else if (now.id !== null) (now.index === null ? hidden : selected).add(now.id);
  }
  return { selected, hidden };
}

/** The view once new rows have arrived, with everything that pointed at the old ones moved along. */
export function follow(state: ViewState, shown: Shown, locations: Locations): Partial<ViewState> {
  const { cursor, scroll } = place(state, locations);
  const index = Math.max(0, Math.min(cursor.index, shown.total - 1));
  const draftAt = locations.get(state.draft?.original?.id ?? '');
  return {
    shown,
    scroll,
    error: null,
    wanted: locations.has(state.wanted ?? '') ? null : state.wanted,
    range:
      index === state.cursor.index && shown.query === state.shown?.query && shown.total === state.shown.total
        ? state.range
        : null,
    cursor: { index, placed: cursor.placed, entry: rowAt(shown, index) },
    draft: state.draft && draftAt ? { ...state.draft, index: draftAt.index } : state.draft,
    ...followSelection(state, locations),
  };
}
