import { matchEntries } from '@shared/merge/match-entries';
import type { Entry, StoredEntry } from '@shared/model/entry';
import type { Context } from '../context';
import type { Catalog } from './catalog';
import { recentCatalogs } from './open-catalog';
import { recordedEdits } from './recorded-edits';

interface Step {
  next: Catalog;
  changedFiles: Set<string>;
  /** By file and line. */
  successors: Map<string, StoredEntry | null>;
}

const steps = new WeakMap<Catalog, Step>();

function positionOf({ file, line }: Pick<Entry, 'file' | 'line'>): string {
  return `${line} ${file}`;
}

function stepBetween(state: Catalog, next: Catalog): Step {
  const known = steps.get(state);
  if (known?.next === next) return known;
  const revisionIn = (catalog: Catalog, file: string): string | undefined =>
    catalog.notes.get(file)?.note.revision;
  const files = [...new Set([...state.notes.keys(), ...next.notes.keys()])];
  const changed = files.filter((file) => revisionIn(state, file) !== revisionIn(next, file));
  const entriesOf = (catalog: Catalog): StoredEntry[] => changed.flatMap((file) => catalog.storedIn(file));

  const successors: Step['successors'] = new Map();
  for (const { before, after } of matchEntries(entriesOf(state), entriesOf(next))) {
    if (before) successors.set(positionOf(before), after);
  }
  const step = { next, changedFiles: new Set(changed), successors };
  steps.set(state, step);
  return step;
}

function successorOf(entry: Entry, state: Catalog, next: Catalog): Entry | null {
  const recordedKey = recordedEdits.get(state)?.get(entry.contentKey);
  const [recorded] = recordedKey === undefined ? [] : next.withContentKey(recordedKey);
  if (recorded && state.withContentKey(entry.contentKey).length === 1) return recorded;

  const { changedFiles, successors } = stepBetween(state, next);
  if (changedFiles.has(entry.file)) {
    const successor = successors.get(positionOf(entry));
    return successor ? next.locate(successor) : null;
  }
  // Its own note stood still, but a repeat of it came or went.
  return (
    next.withContentKey(entry.contentKey).find((other) => positionOf(other) === positionOf(entry)) ?? null
  );
}

/** What has become of an id that this process gave out, whoever edited the entry since. Null when it is gone. */
export function followId(context: Context, catalogs: Catalog[], id: string): Entry | null {
  for (const catalog of catalogs) {
    const present = catalog.withId(id);
    if (present) return present;
  }
  for (const catalog of catalogs.filter(({ available }) => available)) {
    const states = recentCatalogs(context, catalog.drive);
    let index = states.length - 1;
    while (index >= 0 && !states[index]?.withId(id)) index--;
    let state = states[index];
    let entry = state?.withId(id) ?? null;
    for (const next of states.slice(index + 1)) {
      if (!entry || !state) break;
      entry = next.withId(entry.id) ?? successorOf(entry, state, next);
      state = next;
    }
    if (entry) return entry;
  }
  return null;
}

/** Whether this process ever gave out the id. */
export function wasKnown(context: Context, catalogs: Catalog[], id: string): boolean {
  return catalogs.some(({ drive }) =>
    recentCatalogs(context, drive).some((state) => state.withId(id) !== null),
  );
}
