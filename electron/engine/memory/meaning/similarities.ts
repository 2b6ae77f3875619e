import { dimensions } from '@shared/meaning/models';
import { rowsOf, type CatalogPassages } from './catalog-vectors';
import type { VectorTable } from './vector-table';

export interface IndexedCatalog {
  passages: CatalogPassages;
  table: VectorTable;
}

/** In a larger drive, only this many passages are compared exactly: the nearest by their signs. */
const maxExact = 1500;

const maxSampled = 1024;
/** The average of a few passages says little, so it is taken as if this many more were there, pointing nowhere. */
const priorPassages = 20;
const averageShare = 0.75;

const cosineOfSignDistance = Float32Array.from({ length: dimensions + 1 }, (_, distance) =>
  Math.cos((Math.PI * distance) / dimensions),
);

/** The sign distance within which about `maxExact` of the rows lie. */
function cutoffOf(rows: Int32Array, distances: Uint16Array): number {
  const counts = new Uint32Array(dimensions + 1);
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? -1;
    const distance = row < 0 ? dimensions : (distances[row] ?? 0);
    counts[distance] = (counts[distance] ?? 0) + 1;
  }
  let within = 0;
  return counts.findIndex((count) => (within += count) >= maxExact);
}

function addSimilarities(
  { passages, table }: IndexedCatalog,
  vector: Float32Array,
  into: Float32Array,
): void {
  const rows = rowsOf(passages, table);
  const distances = rows.length > maxExact ? table.signDistances(vector) : null;
  const cutoff = distances ? cutoffOf(rows, distances) : 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? -1;
    if (row < 0) continue;
    const distance = distances?.[row] ?? 0;
    const value = distance <= cutoff ? table.similarity(row, vector) : (cosineOfSignDistance[distance] ?? 0);
    const slot = passages.slots[index] ?? 0;
    const best = into[slot] ?? NaN;
    if (Number.isNaN(best) || value > best) into[slot] = value;
  }
}

interface Sample {
  step: number;
  sum: Float32Array;
  count: number;
}

/** By the result of `rowsOf`, which stays the same until a passage or a vector changes. */
const samples = new WeakMap<Int32Array, Sample>();

/** The sum of every `step`th passage of a catalog. */
function sampleOf({ passages, table }: IndexedCatalog, step: number): Sample {
  const rows = rowsOf(passages, table);
  const known = samples.get(rows);
  if (known?.step === step) return known;
  const sample = { step, sum: new Float32Array(dimensions), count: 0 };
  for (let index = 0; index < rows.length; index += step) {
    const row = rows[index] ?? -1;
    if (row < 0) continue;
    table.addRowTo(sample.sum, row);
    sample.count++;
  }
  samples.set(rows, sample);
  return sample;
}

/**
 * A query's vector, less most of the average passage. All notes of a project are near to whatever is about that
 * project, and what is left tells them apart.
 */
export function withoutAverage(catalogs: IndexedCatalog[], vector: Float32Array): Float32Array {
  const total = catalogs.reduce((count, { passages }) => count + passages.hashes.length, 0);
  const step = Math.ceil(total / maxSampled);
  const sampled = catalogs.map((catalog) => sampleOf(catalog, step));
  const count = sampled.reduce((sum, sample) => sum + sample.count, priorPassages);
  const sumAt = (index: number): number => sampled.reduce((sum, sample) => sum + (sample.sum[index] ?? 0), 0);
  const rest = vector.map((value, index) => value - (averageShare * sumAt(index)) / count);
  const length = Math.hypot(...rest);
  return rest.map((value) => value / length);
}

/** By slot, the cosine of each document's nearest passage. NaN where it is outdated or has no vector yet. */
export function similaritiesOf(catalogs: IndexedCatalog[], vector: Float32Array): Float32Array {
  const slotCount = catalogs.reduce((sum, { passages }) => sum + passages.slotCount, 0);
  const similarities = new Float32Array(slotCount).fill(NaN);
  let firstSlot = 0;
  for (const catalog of catalogs) {
    addSimilarities(catalog, vector, similarities.subarray(firstSlot));
    firstSlot += catalog.passages.slotCount;
  }
  return similarities;
}
