import { addTermScores } from './bm25';
import type { Corpus } from './corpus';
import { queryTerms, type QueryTerm } from './query-terms';
import { TermMatches, type Expansion } from './term-matches';
import { forEachSimilarWord, wordsWithPrefix, wordsWithStem } from './vocabulary';

const leastGramShare = 0.4;
const weightPerGram = 0.25;
const prefixCloseness = 0.7;
const shortestPrefix = 3;
const neighbourShare = 0.1;

function expand(term: QueryTerm): Expansion {
  return (segment, accept) => {
    const words = new Map<number, number>();
    if (term.word.length >= shortestPrefix) {
      const { first, end } = wordsWithPrefix(segment, term.word);
      for (let id = first; id < end; id++) words.set(id, prefixCloseness);
    }
    forEachSimilarWord(segment, term.word, leastGramShare, (id, share) => {
      words.set(id, Math.max(words.get(id) ?? 0, Math.min(share, 0.95)));
    });
    for (const id of wordsWithStem(segment, term.stem)) words.set(id, 1);
    for (const [id, closeness] of words) accept(id, closeness);
  };
}

/** A line that matches gains from the better of the lines around it. */
function addNeighbourBonus({ follows }: Corpus, scores: Float32Array): void {
  let previous = 0;
  for (let slot = 0; slot < scores.length; slot++) {
    const own = scores[slot] ?? 0;
    if (own > 0) {
      const above = follows[slot] ? previous : 0;
      const below = follows[slot + 1] ? (scores[slot + 1] ?? 0) : 0;
      scores[slot] = own + neighbourShare * Math.max(above, below);
    }
    previous = own;
  }
}

/** Recall for a question: any word may match, by its stem, as a prefix, or by enough of its 4-grams. */
export function scoreRanked(corpus: Corpus, query: string): Float32Array {
  const scores = new Float32Array(corpus.slotCount);
  const matches = new TermMatches(corpus);
  for (const term of queryTerms(query)) {
    matches.find(expand(term));
    addTermScores(corpus, matches, weightPerGram * Math.min(term.word.length - 1, 8) || 0.1, scores);
  }
  addNeighbourBonus(corpus, scores);
  return scores;
}
