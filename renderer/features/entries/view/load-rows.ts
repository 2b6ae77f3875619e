import type { EntryQuery } from '@shared/api/commands/entries';
import { toErrorBody } from '@shared/api/errors';
import { call, useConnection } from '../../../core/engine';
import { follow, idsToFollow, placeCursor, type Locations } from './follow';
import { pageOf, pageSize, rowAt, type LoadedRows, type ViewState, type ViewStore } from './state';

/** Rows on each side of the viewport that are read before they are needed. */
const prefetchRows = 60;

function pagesAround(first: number, last: number, cursor: number): number[] {
  const [from, to] = [pageOf(Math.max(0, first - prefetchRows)), pageOf(Math.max(0, last + prefetchRows))];
  return [...new Set([pageOf(cursor), ...Array.from({ length: to - from + 1 }, (_, step) => from + step)])];
}

async function readPages(query: EntryQuery, pages: number[]): Promise<LoadedRows> {
  const answers = await Promise.all(
    pages.map((page) => call('entries.page', { query, offset: page * pageSize, limit: pageSize })),
  );
  return {
    query,
    total: answers[0]?.total ?? 0,
    similar: answers[0]?.similar ?? 0,
    pages: new Map(pages.map((page, at) => [page, answers[at]?.rows ?? []])),
  };
}

async function locate(query: EntryQuery, ids: string[]): Promise<Locations> {
  const { found } = ids.length > 0 ? await call('entries.locate', { query, ids }) : { found: [] };
  return new Map(found.map((location, at) => [ids[at] ?? '', location]));
}

/**
 * Reloads the rows and swaps them in at once. False if the selection, draft or entry to reveal changed
 * meanwhile.
 */
async function reloadRows(store: ViewStore): Promise<boolean> {
  const before = store.getState();
  const { query, viewport } = before;
  const locations = await locate(query, idsToFollow(before));
  const { cursor, scroll } = placeCursor(before, locations);
  const [first, last] =
    scroll && 'to' in scroll
      ? [scroll.to, scroll.to]
      : [viewport.first + (scroll?.by ?? 0), viewport.last + (scroll?.by ?? 0)];
  const shown = await readPages(query, pagesAround(first, last, cursor.index));

  const now = store.getState();
  store.setState(follow({ ...now, query }, shown, locations));
  return [...now.selected, now.entryToReveal, now.draft?.original?.id].every(
    (id) => !id || locations.has(id),
  );
}

function neededPages({ viewport, cursor, shown }: ViewState): number[] {
  return pagesAround(viewport.first, viewport.last, cursor.index).filter(
    (page) => page * pageSize < (shown?.total ?? 0),
  );
}

async function readMissing(store: ViewStore, shown: LoadedRows, missing: number[]): Promise<void> {
  const read = await readPages(shown.query, missing);
  store.setState((state) => {
    const needed = neededPages(state);
    const kept = [...shown.pages].filter(([page]) => needed.includes(page));
    const next = { ...shown, pages: new Map([...kept, ...read.pages]) };
    return { shown: next, cursor: { ...state.cursor, entry: rowAt(next, state.cursor.index) } };
  });
}

/**
 * Keeps a view's rows in step with its query, its viewport and the drives, until the returned function is called.
 * One read runs at a time, so replies cannot cross, and fast typing or scrolling skips what it has passed.
 */
export function keepRowsLoaded(store: ViewStore): () => void {
  let outdated = true;
  let reading = false;
  let stopped = false;

  const readOnce = async (): Promise<boolean> => {
    const state = store.getState();
    const { shown } = state;
    if (outdated || shown?.query !== state.query || state.entryToReveal) {
      outdated = false;
      if (!(await reloadRows(store))) outdated = true;
      return true;
    }
    const missing = neededPages(state).filter((page) => !shown.pages.has(page));
    if (missing.length > 0) await readMissing(store, shown, missing);
    return missing.length > 0;
  };

  const read = async (): Promise<void> => {
    if (reading) return;
    reading = true;
    try {
      while (!stopped && (await readOnce()));
    } catch (error) {
      outdated = true;
      store.setState({ error: toErrorBody(error) });
    } finally {
      reading = false;
    }
  };

  const unsubscribes = [
    store.subscribe(() => void read()),
    useConnection.subscribe(() => {
      outdated = true;
      void read();
    }),
  ];
  void read();
  return () => {
    stopped = true;
    for (const unsubscribe of unsubscribes) unsubscribe();
  };
}
