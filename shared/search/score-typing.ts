import { addTermScores } from './bm25';
import { withPositiveScore, type Corpus, type Scored } from './corpus';
import { queryChunks } from './query-terms';
import { stem } from './stem';
import { TermMatches, type Expansion } from './term-matches';
import { matchesStemAhead, readings, stemsAhead } from './typed-word';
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
export function scoreTyping(corpus: Corpus, query: string): Scored {
  const chunks = queryChunks(query);
  if (chunks.length === 0) return withPositiveScore(everyLiveDocument(corpus));
  const scores = new Float32Array(corpus.slotCount);
  const matches = new TermMatches(corpus);
  // By slot: how many chunks in a row it has matched, and how many words of the reading being tried.
  const chunksMatched = new Uint16Array(corpus.slotCount);
  const wordsMatched = new Uint16Array(corpus.slotCount);

  function matchAll(words: string[], chunk: number): boolean {
    wordsMatched.fill(0);
    return words.every((word, position) => {
      matches.find(expand(word));
      addTermScores(corpus, matches, 1, scores);
      let survives = false;
      for (let index = 0; index < matches.count; index++) {
        const slot = matches.slots[index] ?? 0;
        if (chunksMatched[slot] !== chunk || wordsMatched[slot] !== position) continue;
        survives = true;
        wordsMatched[slot] = position + 1;
        if (position === words.length - 1) chunksMatched[slot] = chunk + 1;
      }
      return survives;
    });
  }

  for (const [position, chunk] of chunks.entries()) {
    const outcomes = readings(chunk).map((words) => matchAll(words, position));
    if (!outcomes.includes(true)) return { slots: new Uint32Array(), scores };
  }
  for (let slot = 0; slot < scores.length; slot++) {
    if (chunksMatched[slot] !== chunks.length) scores[slot] = 0;
  }
  return withPositiveScore(scores);
}
