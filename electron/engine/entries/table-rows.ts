import type { EntryQuery } from '@shared/api/commands/entries';
import type { Entry } from '@shared/model/entry';
import type { Catalog } from '../catalog/catalog';
import { openCatalogs } from '../catalog/open-catalog';
import { searchCatalogs } from '../catalog/search-catalogs';
import { today, type Context } from '../context';
import { scopeLabel, scopeValue, sourceValues } from './facets';

type Test = (entry: Entry) => boolean;

const queriesKept = 4;

/** The window asks for the same rows page after page, until a file changes. */
let remembered: { catalogs: Catalog[]; rows: Map<string, Entry[]> } = { catalogs: [], rows: new Map() };

function ageTest(context: Context, age: NonNullable<EntryQuery['age']>): Test {
  if (age === 'undated') return ({ added }) => added === null;
  const days = { day: 1, week: 7, month: 31, 'older-than-month': 31, 'older-than-six-months': 183 }[age];
  const boundary = today(context, days);
  const wantsOlder = age.startsWith('older');
  return ({ added }) => added !== null && added < boundary === wantsOlder;
}

function testsOf(context: Context, { kind, topics, scopes, sources, states, age }: EntryQuery): Test[] {
  const tests: (Test | false | undefined)[] = [
    (entry) => (kind ? entry.kind === kind : entry.kind !== 'passage'),
    topics.length > 0 && ((entry) => topics.includes(entry.topic)),
    scopes.length > 0 && ((entry) => scopes.includes(scopeValue(entry))),
    sources.length > 0 && ((entry) => sourceValues(entry).some((value) => sources.includes(value))),
    states.length > 0 && ((entry) => states.some((state) => entry[state])),
    age && ageTest(context, age),
  ];
  return tests.filter((test) => typeof test === 'function');
}

function sortKey(by: NonNullable<EntryQuery['sort']>['by']): (entry: Entry) => string {
  if (by === 'scope') return (entry) => scopeLabel(scopeValue(entry));
  if (by === 'text') return ({ text }) => text.slice(0, 80).replace(/^[^\p{L}\p{N}]+/u, '');
  return (entry) => entry[by] ?? '';
}

/** Sorts the distinct keys only. Most columns have few, and rows with one key keep their order. */
function sortedBy(rows: Entry[], keyOf: (entry: Entry) => string, descending: boolean): Entry[] {
  const groups = new Map<string, Entry[]>();
  for (const row of rows) {
    const key = keyOf(row);
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  const collator = new Intl.Collator(undefined, { numeric: true });
  const keys = [...groups.keys()].sort(collator.compare);
  return (descending ? keys.reverse() : keys).flatMap((key) => groups.get(key) ?? []);
}

function computeRows(context: Context, catalogs: Catalog[], query: EntryQuery): Entry[] {
  const chosen = catalogs.filter(
    ({ drive }) => query.drives.length === 0 || query.drives.includes(drive.name),
  );
  const isSearch = query.search.trim() !== '';
  const candidates = isSearch
    ? Array.from(searchCatalogs(chosen, query.search, 'typing'), ({ entry }) => entry)
    : chosen.flatMap((catalog) => (query.kind === 'rule' ? catalog.rules() : catalog.entries()));
  const tests = testsOf(context, query);
  const rows = candidates.filter((entry) => tests.every((test) => test(entry)));

  if (query.sort) return sortedBy(rows, sortKey(query.sort.by), query.sort.descending);
  return isSearch
    ? rows
    : sortedBy(rows, ({ pinned, added }) => `${pinned ? 'b' : 'a'} ${added ?? ''}`, true);
}

/** Every row that a query shows, in order. */
export async function tableRows(
  context: Context,
  query: EntryQuery,
): Promise<{ rows: Entry[]; catalogs: Catalog[] }> {
  const catalogs = await openCatalogs(context);
  const isCurrent = (catalog: Catalog, index: number): boolean => catalog === remembered.catalogs[index];
  if (catalogs.length !== remembered.catalogs.length || !catalogs.every(isCurrent)) {
    remembered = { catalogs, rows: new Map() };
  }
  const key = JSON.stringify([query, today(context)]);
  const rows = remembered.rows.get(key) ?? computeRows(context, catalogs, query);
  remembered.rows = new Map([...remembered.rows].slice(1 - queriesKept)).set(key, rows);
  return { rows, catalogs };
}
