import { codeOf } from '@shared/api/errors';
import { canRead, dimensions, type EncoderModel } from '@shared/meaning/models';
import { splitPassages } from '@shared/meaning/passages';
import type { Similarities } from '@shared/search/fuse';
import type { SearchMode } from '@shared/search/search';
import type { Context } from '@engine/base/context/context';
import { encode, encoderProblem } from '@engine/base/encoder/encoder';
import { chosenModel } from '@engine/base/encoder/settings';
import { knowsLanguageOf } from '@engine/base/encoder/vocabulary';
import type { Catalog } from '../catalog/catalog';
import { catalogPassages, passageHash } from './catalog-vectors';
import { indexPassages, unindexedPassages } from './index-catalog';
import { similaritiesOf, withoutAverage, type IndexedCatalog } from './similarities';
import { openVectorStore } from './vector-store';

/** At length 1, so that the dot product of two is their cosine. */
export type Vector = Float32Array;

/** A caller waits for this many new passages, so a note saved just before is found. More are left to the background. */
const maxPassagesAwaited = 24;
/** A long prompt has its request at its start or its end, and pasted text between. */
const passagesAtEachEnd = 2;

export function cosine(left: Vector, right: Vector): number {
  return left.reduce((sum, value, index) => sum + value * (right[index] ?? 0), 0);
}

function meanOf(vectors: Vector[]): Vector | null {
  const sum = new Float32Array(dimensions);
  for (const vector of vectors) vector.forEach((value, index) => (sum[index] = (sum[index] ?? 0) + value));
  const length = Math.sqrt(cosine(sum, sum));
  return length > 0 ? sum.map((value) => value / length) : null;
}

/** Some catalogs with their vectors. Entries that are not indexed yet are simply not found. */
class Meaning {
  constructor(
    private readonly context: Context,
    readonly model: EncoderModel,
    private readonly indexed: IndexedCatalog[],
  ) {}

  /** Null for a text with no words that the model can read, and when the encoder fails. */
  vectorOf(text: string): Promise<Vector | null> {
    const passages = splitPassages(text);
    passages.splice(passagesAtEachEnd, Math.max(passages.length - 2 * passagesAtEachEnd, 0));
    return this.meanOfPassages(passages);
  }

  /** By slot, as search numbers the documents of these catalogs. */
  similaritiesToQuery(vector: Vector): Similarities {
    return similaritiesOf(this.indexed, withoutAverage(this.indexed, vector));
  }

  private stored(passage: string): Vector | null {
    const hash = passageHash(passage);
    const packed = this.indexed.find(({ table }) => table.rowOf.has(hash))?.table.get(hash);
    return packed ? new Float32Array(packed.values).map((value) => value * packed.scale) : null;
  }

  private async meanOfPassages(passages: string[]): Promise<Vector | null> {
    if (!canRead(this.model, passages.join(' '))) return null;
    const vectors: Vector[] = [];
    for (const passage of passages) {
      const vector = this.stored(passage) ?? (await encode(this.context, this.model, passage));
      if (!vector) return null;
      vectors.push(vector);
    }
    return meanOf(vectors);
  }
}

async function catchUp(context: Context, model: EncoderModel, catalogs: Catalog[]): Promise<void> {
  let allowance = maxPassagesAwaited;
  for (const catalog of catalogs) {
    const missing = await unindexedPassages(context, model, catalog, allowance + 1);
    if (missing.size === 0 || missing.size > allowance) continue;
    allowance -= missing.size;
    await indexPassages(context, model, catalog, missing).catch((error: unknown) => {
      // A full disk must not fail a search.
      if (codeOf(error) === undefined) throw error;
    });
  }
}

/** Null when meaning is off, or when the encoder's files are damaged. Callers then go by words alone. */
async function openMeaning(context: Context, catalogs: Catalog[]): Promise<Meaning | null> {
  const model = chosenModel(context);
  if (!model || encoderProblem(context, model) !== null) return null;
  await catchUp(context, model, catalogs);
  const indexed = [];
  for (const catalog of catalogs) {
    const passages = await catalogPassages(catalog);
    indexed.push({ passages, table: openVectorStore(context, model, catalog.drive).table });
  }
  return new Meaning(context, model, indexed);
}

/**
 * How near each document is to a query, for `search` in the same mode. Null when only words can answer.
 *
 * To an English model any two Spanish texts are near. That still ranks them usefully, by their spelling, but it cannot
 * say whether one is relevant.
 */
export async function similaritiesTo(
  context: Context,
  catalogs: Catalog[],
  query: string,
  mode: SearchMode = 'relevant',
): Promise<Similarities | null> {
  const meaning = await openMeaning(context, catalogs);
  if (!meaning || (mode === 'relevant' && !knowsLanguageOf(context, meaning.model, query))) return null;
  const vector = await meaning.vectorOf(query);
  return vector && meaning.similaritiesToQuery(vector);
}
