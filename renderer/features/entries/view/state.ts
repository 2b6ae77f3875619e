import type { StoreApi } from 'zustand';
import type { EntryQuery } from '@shared/api/commands/entries';
import type { ErrorBody } from '@shared/api/errors';
import type { Entry } from '@shared/model/entry';
import type { Selection } from '../../../ui/selection';
import type { EntryDraft } from '../form/draft';

export const pageSize = 100;

/** Which view this is: Rules, Facts, one drive or one project. No filter changes it. */
export interface ViewSubject {
  kind?: EntryQuery['kind'];
  drive?: string;
  /** The names of one project. */
  projects?: string[];
}

/** The loaded pages of a query's result. Pages far from the viewport are dropped. */
export interface LoadedRows {
  query: EntryQuery;
  total: number;
  /** How many of the total are only similar to the search. */
  similar: number;
  pages: ReadonlyMap<number, Entry[]>;
}

export interface TableCursor {
  index: number;
  /** Null until its page arrives. */
  entry: Entry | null;
  /** Whether the user has moved the cursor. Only then does it stay on its entry when the sort changes. */
  placed: boolean;
}

/** `by` keeps a row where it is on screen after its index changed; `to` brings a row into view. */
export type ScrollRequest = { by: number } | { to: number };

export interface ViewState extends Selection {
  subject: ViewSubject;
  /** What the user asked for. `shown.query` lags behind it until the answer arrives. */
  query: EntryQuery;
  shown: LoadedRows | null;
  error: ErrorBody | null;
  cursor: TableCursor;
  /** Selected, but hidden by a filter. No action reaches them. */
  hidden: ReadonlySet<string>;
  draft: EntryDraft | null;
  /** An entry to put the cursor on at the next read. */
  entryToReveal: string | null;
  viewport: { first: number; last: number; offset: number };
  scroll: ScrollRequest | null;
}

export type ViewStore = StoreApi<ViewState>;

export function unfiltered({ kind, drive, projects }: ViewSubject): EntryQuery {
  return {
    kind,
    projects,
    search: '',
    drives: drive ? [drive] : [],
    topics: [],
    scopes: [],
    sources: [],
    states: [],
  };
}

export function initialState(subject: ViewSubject): ViewState {
  return {
    subject,
    query: unfiltered(subject),
    shown: null,
    error: null,
    cursor: { index: 0, entry: null, placed: false },
    selected: new Set(),
    hidden: new Set(),
    range: null,
    draft: null,
    entryToReveal: null,
    viewport: { first: 0, last: 0, offset: 0 },
    scroll: null,
  };
}

export function pageOf(index: number): number {
  return Math.floor(index / pageSize);
}

export function rowAt(shown: LoadedRows | null, index: number): Entry | null {
  return shown?.pages.get(pageOf(index))?.[index % pageSize] ?? null;
}

/** How many rows Select all takes. One that is only similar to the search has to be chosen by itself, unless all are. */
export function selectableCount(shown: LoadedRows | null): number {
  if (!shown) return 0;
  return shown.similar < shown.total ? shown.total - shown.similar : shown.total;
}

/** Whether the rows still answer an earlier search, filter or sort. */
export function isBehind({ shown, query, error }: ViewState): boolean {
  return shown?.query !== query && error === null;
}

export function nounFor({ kind }: ViewSubject): [singular: string, plural: string] {
  return kind ? [kind, `${kind}s`] : ['entry', 'entries'];
}
