import { today, type Context } from '@engine/base/context/context';
import { yielding } from '@engine/base/system/yielding';
import type { Catalog } from '@engine/memory/catalog/catalog';
import { firstAppearance } from './entry-history';
import { foundOrigins, isOpening } from './found-origins';
import { openLedger, type Ledger } from './ledger';

/** In a larger drive only the inspector tells, one entry at a time. */
const maxEntries = 10_000;

const known = new WeakMap<Catalog, { ledger: Ledger; days: [string, string][] }>();

async function daysIn(context: Context, catalog: Catalog): Promise<[string, string][]> {
  const { drive } = catalog;
  const { rules, facts } = catalog.counts();
  const hasUndated = catalog.segments.some(({ columns }) => columns.added.values.includes(''));
  if (!hasUndated || rules + facts > maxEntries) return [];
  const ledger = await openLedger(context, drive);
  const last = known.get(catalog);
  if (last?.ledger === ledger) return last.days;

  const oldest = ledger.rows.at(-1);
  const origins =
    oldest && isOpening(drive, oldest) ? await foundOrigins(context, drive, oldest.operation) : {};
  const days = catalog.entries().flatMap(({ id, added, contentKey }): [string, string][] => {
    const first = added === null ? firstAppearance(ledger, contentKey) : null;
    if (!first) return [];
    const { at } = (first.row === oldest ? origins[first.key] : null) ?? first.row.operation;
    return [[id, today({ ...context, now: () => new Date(at) })]];
  });
  known.set(catalog, { ledger, days });
  return days;
}

/** By id, for the entries whose notes give no date: the day on which each is first known to have been there. */
export async function addedDays(context: Context, catalogs: Catalog[]): Promise<Map<string, string>> {
  const lists: [string, string][][] = [];
  // One drive at a time, since the first look at each may run git, and the window must be answered meanwhile.
  const pause = yielding();
  for (const catalog of catalogs) {
    lists.push(await daysIn(context, catalog));
    await pause();
  }
  return new Map(lists.flat());
}
