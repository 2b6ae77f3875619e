import type { Segment } from './segment';

export interface SearchSource {
  segment: Segment;
  /** 1 for each document that is still current; null when all are. */
  live: Uint8Array | null;
}

/** Several sources as one row of slots, so that no statistic depends on how the documents are split. */
export interface Corpus {
  sources: (SearchSource & { firstSlot: number })[];
  slotCount: number;
  liveCount: number;
  lengths: Uint8Array;
  follows: Uint8Array;
}

function countLive({ segment, live }: SearchSource): number {
  if (!live) return segment.documentCount;
  let count = 0;
  for (let index = 0; index < segment.documentCount; index++) count += live[index] ?? 0;
  return count;
}

export function joinSources(given: SearchSource[]): Corpus {
  const slotCount = given.reduce((sum, { segment }) => sum + segment.documentCount, 0);
  const lengths = new Uint8Array(slotCount);
  const follows = new Uint8Array(slotCount);
  const sources: Corpus['sources'] = [];
  let firstSlot = 0;
  let liveCount = 0;
  for (const source of given) {
    sources.push({ segment: source.segment, live: source.live, firstSlot });
    lengths.set(source.segment.lengths, firstSlot);
    follows.set(source.segment.follows, firstSlot);
    firstSlot += source.segment.documentCount;
    liveCount += countLive(source);
  }
  return { sources, slotCount, liveCount, lengths, follows };
}

/** The inverse document frequency of BM25. */
export function rarity(corpus: Corpus, documents: number): number {
  return Math.log(1 + (corpus.liveCount - documents + 0.5) / (documents + 0.5));
}
