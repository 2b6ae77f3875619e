import { readStatement, type StatementRelation } from '@shared/language/compare';
import type { Entry, EntryContent } from '@shared/model/entry';
import { contentKeyOf } from '@shared/model/keys';
import { compareWithEntry, subjectOf } from '@shared/neighbours/compare-entry';
import { createTermReader, rivalsOf, termNearness } from '@shared/neighbours/terms';
import type { DriveRecord } from '../drives/registry';
import type { Catalog } from './catalog';
import { searchCatalogs, type CatalogMatch } from './search-catalogs';

// A hook loads this module, so the encoder stays out of it: `meaning/neighbours.ts` adds it.

export interface Neighbour {
  drive: DriveRecord;
  entry: Entry;
  /** What the words show that the statement does to the entry. Nearness alone never gives more than `related`. */
  comparison: Exclude<StatementRelation, 'distinct'>;
  /** Higher is nearer. It orders neighbours, and means nothing else. */
  nearness: number;
  /** Near enough to be worth the user's eye, or a model's time. The others are only the nearest that there are. */
  isClose: boolean;
}

export type Stated = Pick<EntryContent, 'text' | 'scope' | 'project' | 'machine'>;

export interface NeighbourOptions {
  accepts?: (entry: Entry, drive: DriveRecord) => boolean;
  /** The title or headings above the statement. */
  subject?: string;
  /** What the encoder finds near it, each with its cosine. */
  byMeaning?: CatalogMatch[];
  /** Leaves out those that are only related, which spares measuring how near each is. */
  withoutRelated?: boolean;
}

const candidatesPerSearch = 16;
/** Limits how many hits are read while skipping those that the caller rejects, such as other projects' entries. */
const hitsPerSearch = 400;
/** Low, since whoever is shown the neighbours judges them, and a correction often shares one word with the old rule. */
const minNearness = { byWords: 0.15, byMeaning: 0.2 };
const closeNearness = { byWords: 0.4, byMeaning: 0.5 };
const wordsWeight = 0.5;
const surestFirst: StatementRelation[] = ['same', 'refines', 'contradicts', 'related'];

/** The first few entries among the matches that the caller accepts. */
export function firstAccepted(
  matches: Iterable<CatalogMatch>,
  count: number,
  accepts: NeighbourOptions['accepts'] = () => true,
): CatalogMatch[] {
  const found: CatalogMatch[] = [];
  let hits = 0;
  for (const match of matches) {
    if (match.entry.kind !== 'passage' && accepts(match.entry, match.catalog.drive)) found.push(match);
    if (found.length === count || ++hits === hitsPerSearch) break;
  }
  return found;
}

/**
 * The entries of these drives that a statement repeats, refines, contradicts or is near to: the surest first, and
 * then the nearest. Each drive's search index nominates a few, so the cost hardly grows with the drives.
 */
export function findNeighbours(
  catalogs: Catalog[],
  stated: Stated,
  { accepts = () => true, subject = '', byMeaning = [], withoutRelated = false }: NeighbourOptions = {},
): Neighbour[] {
  const statement = readStatement(stated.text);
  const termsOf = createTermReader();
  const text = `${subject} ${stated.text}`;
  const terms = termsOf(text);
  // The terms include synonyms and other values, so "Use tabs" finds "Use spaces".
  const queries = [text, [...statement.terms, ...terms.flatMap(rivalsOf)].join(' ')];
  const byWords = catalogs.flatMap((catalog) => [
    ...catalog
      .withContentKey(contentKeyOf(stated))
      .filter((entry) => accepts(entry, catalog.drive))
      .map((entry) => ({ entry, catalog })),
    ...queries.flatMap((query) =>
      firstAccepted(searchCatalogs([catalog], query, 'ranked'), candidatesPerSearch, accepts),
    ),
  ]);
  const cosines = new Map(byMeaning.map(({ entry, score }) => [entry.id, score]));
  const candidates = new Map([...byWords, ...byMeaning].map((match) => [match.entry.id, match]));

  const neighbours = [...candidates.values()].flatMap(({ entry, catalog: { drive } }): Neighbour[] => {
    const relation = compareWithEntry(entry, statement);
    const comparison = relation === 'distinct' ? 'related' : relation;
    if (withoutRelated && comparison === 'related') return [];
    const cosine = cosines.get(entry.id) ?? 0;
    const parts = new Set([
      entry.text,
      `${subjectOf(entry)} ${entry.text}`.trim(),
      entry.title ?? entry.text,
    ]);
    const words = Math.max(...[...parts].map((part) => termNearness(terms, termsOf(part))));
    if (relation === 'distinct' && words < minNearness.byWords && cosine < minNearness.byMeaning) return [];
    const isClose =
      comparison !== 'related' || words >= closeNearness.byWords || cosine >= closeNearness.byMeaning;
    return [{ drive, entry, comparison, nearness: cosine + wordsWeight * words, isClose }];
  });
  const rankOf = ({ comparison }: Neighbour): number => surestFirst.indexOf(comparison);
  return neighbours.sort((left, right) => rankOf(left) - rankOf(right) || right.nearness - left.nearness);
}
