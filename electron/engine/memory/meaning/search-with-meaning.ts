import { setImmediate } from 'node:timers/promises';
import { searchRanked } from '@shared/search/search';
import type { Context } from '@engine/base/context/context';
import type { Catalog } from '../catalog/catalog';
import { matchesOf, sourcesOf, type CatalogMatch } from '../catalog/search-catalogs';
import { similaritiesTo } from './meaning';

/** Entries and passages, best first, by words and by meaning where that is on. */
export async function searchWithMeaning(
  context: Context,
  catalogs: Catalog[],
  query: string,
): Promise<Generator<CatalogMatch>> {
  const similarities = similaritiesTo(context, catalogs, query, 'ranked');
  // By the next turn the encoder's thread has the query, and works on it while this one scores the words.
  await Promise.race([similarities, setImmediate()]);
  return matchesOf(catalogs, await searchRanked(sourcesOf(catalogs), query, similarities), 'entryAt');
}
