import { addTermScores } from './bm25';
import type { Corpus } from './corpus';
import { queryChunks } from './query-terms';
import { stem } from './stem';
import { TermMatches, type Expansion } from './term-matches';
import type { Token } from './tokenize';
import { matchesStemAhead, stemsAhead } from './typed-word';
import { wordAt, wordsWithPrefix, wordsWithStem } from './vocabulary';

const unfinishedCloseness = 0.5;

function expand(typed: string): Expansion {
  const ownStem = stem(typed);
  const stems = stemsAhead(typed);
  return (segment, accept) => {
    const exact = new Set(wordsWithStem(segment, ownStem));
    const take = (id: number): void => accept(id, exact.has(id) ? 1 : unfinishedCloseness);
    const { first, end } = wordsWithPrefix(segment, typed);
    for (let id = first; id < end; id++) take(id);
    for (const target of stems.keys()) {
      for (const id of wordsWithStem(segment, target)) {
        if ((id < first || id >= end) && matchesStemAhead(stems, wordAt(segment, id))) take(id);
      }
    }
  };
}

function everyLiveDocument(corpus: Corpus): Float32Array {
  const scores = new Float32Array(corpus.slotCount);
  for (const { segment, live, firstSlot } of corpus.sources) {
    if (live) scores.set(live.subarray(0, segment.documentCount), firstSlot);
    else scores.fill(1, firstSlot, firstSlot + segment.documentCount);
  }
  return scores;
}

/** The table's search box: every word must match, and a query with no word yet matches everything. */
export function scoreTyping(corpus: Corpus, query: string): Float32Array {
  const chunks = queryChunks(query);
  if (chunks.length === 0) return everyLiveDocument(corpus);
  const scores = new Float32Array(corpus.slotCount);
  const matches = new TermMatches(corpus);
  // By slot: how many chunks in a row it has matched, and how many tokens of the spelling being tried.
  const chunksMatched = new Uint16Array(corpus.slotCount);
  const tokensMatched = new Uint16Array(corpus.slotCount);

  function matchAll(tokens: Token[], chunk: number): boolean {
    tokensMatched.fill(0);
    return tokens.every(({ word }, position) => {
      matches.find(expand(word));
      addTermScores(corpus, matches, 1, scores);
      let survives = false;
      for (let index = 0; index < matches.count; index++) {
        const slot = matches.slots[index] ?? 0;
        if (chunksMatched[slot] !== chunk || tokensMatched[slot] !== position) continue;
        survives = true;
        tokensMatched[slot] = position + 1;
        if (position === tokens.length - 1) chunksMatched[slot] = chunk + 1;
      }
      return survives;
    });
  }

  for (const [chunk, { wholes, parts, unspaced }] of chunks.entries()) {
    const asWhole = matchAll(wholes, chunk);
    const byParts = !unspaced && parts.length > 0 && matchAll(parts, chunk);
    if (!asWhole && !byParts) return scores.fill(0);
  }
  for (let slot = 0; slot < scores.length; slot++) {
    if (chunksMatched[slot] !== chunks.length) scores[slot] = 0;
  }
  return scores;
}
