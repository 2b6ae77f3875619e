import { bestFirst } from './best-first';
import { withPositiveScore, type Corpus, type Scored } from './corpus';
import { queryChunks } from './query-terms';
import { fullMatchScore, scoreRanked } from './score-ranked';
import { lengthDiscount, wordEvidence } from './score-relevant';

/**
 * By slot, how near each document is to the query: about 0 for a typical document, and at most 1. NaN for a document
 * that has no vector yet, which words alone must then find.
 */
export type Similarities = Float32Array;

/** When no document is this near, the query is about something else, and only its words count. */
const minBestSimilarity = 0.1;
/** The usual similarity of a document that has all of a query's words. It stands in for a missing vector. */
const similarityOfFullMatch = 0.5;

/** A fact is given when its similarity, plus this for just enough evidence from words, reaches `minRelevance`. */
const wordsWeight = 0.3;
const minRelevance = 0.38;

/** Of similarity and words together. */
const minRowScore = 0.15;
const maxSimilarRows = 10;
const minPhraseWords = 3;

/**
 * Adds the share of the query's words that a document has to its similarity. So a half-remembered query, of which one
 * word matches by chance, goes by meaning, and an exact name goes by words.
 */
export function fuseRanked(
  corpus: Corpus,
  query: string,
  similarities: Similarities,
  { scores }: Scored = scoreRanked(corpus, query),
): Scored {
  const fullMatch = fullMatchScore(corpus, query);
  const isAnyNear = similarities.some((similarity) => similarity >= minBestSimilarity);
  for (let slot = 0; slot < scores.length; slot++) {
    const words = scores[slot] ?? 0;
    const known = similarities[slot] ?? NaN;
    if (words === 0 && !(isAnyNear && known > 0)) continue;
    const share = words === 0 ? 0 : words / fullMatch / lengthDiscount(corpus, slot);
    // One is added because a similarity can be negative, and a match must score above 0.
    scores[slot] = 1 + share + (Number.isNaN(known) ? share * similarityOfFullMatch : known);
  }
  return withPositiveScore(scores);
}

/** For the prompt hook. Strong evidence of either kind is enough, and so is some of each. */
export function fuseRelevant(corpus: Corpus, prompt: string, similarities: Similarities): Scored {
  const { scores, needed } = wordEvidence(corpus, prompt);
  for (let slot = 0; slot < scores.length; slot++) {
    const words = scores[slot] ? (scores[slot] ?? 0) / needed / lengthDiscount(corpus, slot) : 0;
    const known = similarities[slot] ?? NaN;
    const relevance = words * wordsWeight + (Number.isNaN(known) ? minRelevance - wordsWeight : known);
    scores[slot] = relevance >= minRelevance ? relevance : 0;
  }
  return withPositiveScore(scores);
}

export interface SearchRows {
  rows: Uint32Array;
  /** Those that are near the query, but lack some of its words. */
  similar: Set<number>;
}

/**
 * For the search box: the rows that have every word, and the best few of the others, ranked as `recall` ranks them.
 * Words alone are weaker evidence, so without meaning there are such rows only when none has every word.
 */
export function withSimilarRows(
  corpus: Corpus,
  query: string,
  similarities: Similarities | null,
  { among, matching }: { among: Uint32Array; matching: Uint32Array },
): SearchRows {
  if (!similarities && matching.length > 0) return { rows: matching, similar: new Set() };
  const { scores } = similarities ? fuseRanked(corpus, query, similarities) : scoreRanked(corpus, query);
  const isNear = (slot: number): boolean => {
    const score = scores[slot] ?? 0;
    const similarity = similarities?.[slot] ?? NaN;
    if (Number.isNaN(similarity)) return matching.length === 0 && score > 0;
    return similarity > 0 && score - 1 >= minRowScore;
  };
  const near = new Set(among.filter(isNear));
  for (const slot of matching) near.delete(slot);
  const similar = bestFirst({ slots: Uint32Array.from(near), scores }).subarray(0, maxSimilarRows);
  const rows = Uint32Array.from([...matching, ...similar]);
  // A word or two is a name, and its rows come first. A long note may have all the words of a phrase by chance.
  const isPhrase = queryChunks(query).length >= minPhraseWords;
  return { rows: isPhrase ? bestFirst({ slots: rows, scores }) : rows, similar: new Set(similar) };
}
