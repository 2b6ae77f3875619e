import type { Corpus } from './corpus';
import { queryTerms } from './query-terms';
import { isStopWord } from './stop-words';
import { TermMatches } from './term-matches';
import { wordsWithStem } from './vocabulary';

const assumedDocuments = 100;
const leastEvidence = 1.5;

/** For the prompt hook: only documents that share more with the prompt than chance explains. */
export function scoreRelevant(corpus: Corpus, prompt: string): Float32Array {
  const scores = new Float32Array(corpus.slotCount);
  const matches = new TermMatches(corpus);
  const size = corpus.liveCount + assumedDocuments;
  for (const term of queryTerms(prompt).filter(({ word }) => !isStopWord(word))) {
    matches.find((segment, accept) => wordsWithStem(segment, term.stem).forEach((id) => accept(id, 1)));
    const weight = Math.log(size / matches.count) / Math.log(size);
    for (const slot of matches.slots.subarray(0, matches.count)) {
      scores[slot] = (scores[slot] ?? 0) + weight * (matches.closeness[slot] ?? 0);
    }
  }
  return scores.map((score) => (score >= leastEvidence ? score : 0));
}
