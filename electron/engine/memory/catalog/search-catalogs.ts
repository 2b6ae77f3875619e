import type { Entry } from '@shared/model/entry';
import type { Similarities } from '@shared/search/fuse';
import { search, type Hit, type SearchMode, type SearchSource } from '@shared/search/search';
import type { Catalog } from './catalog';

export interface CatalogMatch {
  entry: Entry;
  catalog: Catalog;
  score: number;
}

type Read = 'entryAt' | 'contentAt';

export function sourcesOf(catalogs: Catalog[]): SearchSource[] {
  return catalogs.flatMap((catalog) => catalog.sources);
}

/** The hits of a search of `sourcesOf` these catalogs. Each is decoded only when it is reached. */
export function* matchesOf(catalogs: Catalog[], hits: Iterable<Hit>, read: Read): Generator<CatalogMatch> {
  const owners = catalogs.flatMap((catalog) => catalog.segments.map((segment) => ({ catalog, segment })));
  for (const { source, document, score } of hits) {
    const owner = owners[source];
    if (owner) yield { entry: owner.catalog[read](owner.segment, document), catalog: owner.catalog, score };
  }
}

/** Entries and passages of several drives, best first. */
export function searchCatalogs(
  catalogs: Catalog[],
  query: string,
  mode: SearchMode,
  read: Read = 'entryAt',
  similarities?: Similarities | null,
): Generator<CatalogMatch> {
  return matchesOf(catalogs, search(sourcesOf(catalogs), query, { mode, similarities }), read);
}
