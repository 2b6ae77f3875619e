import type { EntryChange } from '../model/change';
import { earliestDay, lastSaid, latestDay } from '../model/days';
import { entryContent, type EntryContent, type StoredEntry, type Verification } from '../model/entry';

const strongestFirst: Verification[] = ['user-confirmed', 'observed', 'unverified'];

/** The user said it in these words, so no other wording may replace it. */
export function isExplicit({ verification }: EntryContent): boolean {
  return verification === 'user-confirmed';
}

/** The keeper, with every source, the earliest date, and the latest day on which any of them was said. */
export function mergedContent(keeper: StoredEntry, others: StoredEntry[]): EntryContent {
  const all = [keeper, ...others];
  const added = earliestDay(all.map((entry) => entry.added));
  const said = latestDay(all.map(lastSaid));
  return entryContent({
    ...keeper,
    sources: [...new Set(all.flatMap(({ sources }) => sources))],
    tags: [...new Set(all.flatMap(({ tags }) => tags))],
    added,
    confirmed: said === added ? keeper.confirmed : said,
    // One that says less vouches for only part of the keeper.
    verification: strongestFirst.find((level) =>
      all.some(({ text, verification }) => verification === level && text === keeper.text),
    ),
    environment: all.find(({ environment }) => environment !== null)?.environment,
    recheck: all.find(({ recheck }) => recheck !== null)?.recheck,
  });
}

/**
 * The keeper is edited even when it gains nothing. That makes the proposal expect it, so the others
 * cannot be forgotten once it has changed or gone.
 */
export function foldInto(keeper: StoredEntry, content: EntryContent, removed: StoredEntry[]): EntryChange[] {
  return [
    { op: 'edit', before: keeper, content },
    ...removed.map((before): EntryChange => ({ op: 'forget', before })),
  ];
}
