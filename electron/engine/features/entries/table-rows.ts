import type { EntryQuery } from '@shared/api/commands/entries';
import { joinSources } from '@shared/search/corpus';
import { withSimilarRows, type SearchRows } from '@shared/search/fuse';
import { today, type Context } from '@engine/base/context/context';
import type { Catalog } from '@engine/memory/catalog/catalog';
import { partsOf, type Column } from '@engine/memory/catalog/columns';
import { shownCatalogs } from '@engine/memory/catalog/open-catalog';
import { meaningRevision, similaritiesAtOnce } from '@engine/memory/meaning/at-once';
import { tableOf, type ColumnName, type EntryColumnTable } from './entry-table';
import { scopeLabel } from './facets';
import { inProjects } from './project-column';
import { comparePlainly, compareWords, sortSlots } from './sort-slots';

type ColumnFilter = [ColumnName, (value: string) => boolean];

/** Dates, by id, for the entries whose notes give none. */
type FindDays = (context: Context, catalogs: Catalog[]) => Promise<Map<string, string>>;

const queriesKept = 4;

/** The window asks for the same rows page after page, until a file changes. */
const remembered = new WeakMap<EntryColumnTable, Map<string, SearchRows>>();

function ageTest(context: Context, age: NonNullable<EntryQuery['age']>): ColumnFilter[1] {
  if (age === 'undated') return (added) => added === '';
  const days = { day: 1, week: 7, month: 31, 'older-than-month': 31, 'older-than-six-months': 183 }[age];
  const boundary = today(context, days);
  const wantsOlder = age.startsWith('older');
  return (added) => added !== '' && added < boundary === wantsOlder;
}

function filtersOf(context: Context, { topics, scopes, sources, states, age }: EntryQuery): ColumnFilter[] {
  const hasAnyOf = (wanted: string[]) => (value: string) =>
    partsOf(value).some((part) => wanted.includes(part));
  const filters: (ColumnFilter | false | undefined)[] = [
    topics.length > 0 && ['topic', (topic) => topics.includes(topic)],
    scopes.length > 0 && ['scope', (scope) => scopes.includes(scope)],
    sources.length > 0 && ['sources', hasAnyOf(sources)],
    states.length > 0 && ['states', hasAnyOf(states)],
    age && ['added', ageTest(context, age)],
  ];
  return filters.filter((filter) => Array.isArray(filter));
}

function sorted(
  { values, codes }: Column,
  rows: Uint32Array,
  { by, descending }: NonNullable<EntryQuery['sort']>,
): Uint32Array {
  const column = { values: by === 'scope' ? values.map(scopeLabel) : values, codes };
  return sortSlots(rows, column, by === 'added' ? comparePlainly : compareWords, descending);
}

function pinnedThenNewest(table: EntryColumnTable, rows: Uint32Array): Uint32Array {
  const { values, codes } = table.column('states');
  const pinned = { values: values.map((states) => partsOf(states)[0] ?? ''), codes };
  return sortSlots(
    sorted(table.column('added'), rows, { by: 'added', descending: true }),
    pinned,
    comparePlainly,
    true,
  );
}

/** Dates from history take a while to read, so the table's first order does not wait for them. */
function needsHistory({ sort, age }: EntryQuery): boolean {
  return age !== 'undated' && (Boolean(age) || sort?.by === 'added');
}

async function computeRows(
  context: Context,
  table: EntryColumnTable,
  query: EntryQuery,
  findDays: FindDays,
): Promise<SearchRows> {
  const dated = needsHistory(query) ? table.addedOr(await findDays(context, table.catalogs)) : null;
  const column = (name: ColumnName): Column => (name === 'added' && dated ? dated : table.column(name));
  const isSearch = query.search.trim() !== '';
  const filtered = (slots: Uint32Array): Uint32Array =>
    filtersOf(context, query).reduce(
      (kept, [name, accepts]) => table.where(kept, column(name), accepts),
      inProjects(table, slots, query.projects),
    );
  const matching = filtered(table.slots(query.kind, isSearch ? query.search : ''));
  const similarities = isSearch
    ? await similaritiesAtOnce(context, table.catalogs, query.search, 'typing')
    : null;
  const { rows, similar } = isSearch
    ? withSimilarRows(
        joinSources(table.catalogs.flatMap(({ sources }) => sources)),
        query.search,
        similarities,
        { among: filtered(table.slots(query.kind)), matching },
      )
    : { rows: matching, similar: new Set<number>() };
  if (query.sort) return { rows: sorted(column(query.sort.by), rows, query.sort), similar };
  return { rows: isSearch ? rows : pinnedThenNewest(table, rows), similar };
}

/** Every row that a query shows, in order, as slots of the table. `catalogs` are those of all drives. */
export async function tableRows(
  context: Context,
  query: EntryQuery,
  findDays: FindDays,
): Promise<SearchRows & { table: EntryColumnTable; catalogs: Catalog[] }> {
  const catalogs = await shownCatalogs(context);
  const table = tableOf(
    catalogs.filter(({ drive }) => query.drives.length === 0 || query.drives.includes(drive.name)),
  );
  const key = JSON.stringify([query, today(context), meaningRevision(context)]);
  const known = remembered.get(table) ?? new Map<string, SearchRows>();
  const found = known.get(key) ?? (await computeRows(context, table, query, findDays));
  remembered.set(table, new Map([...known].slice(1 - queriesKept)).set(key, found));
  return { ...found, table, catalogs };
}
