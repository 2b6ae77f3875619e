import { bestFirst } from './best-first';
import { joinSources, type Corpus, type Scored, type SearchSource } from './corpus';
import { fuseRanked, fuseRelevant, type Similarities } from './fuse';
import { scoreRanked } from './score-ranked';
import { scoreRelevant } from './score-relevant';
import { scoreTyping } from './score-typing';

export type { SearchSource };

export type SearchMode = 'ranked' | 'typing' | 'relevant';

export interface Hit {
  /** The position of the source in the list that was searched. */
  source: number;
  /** The position of the document in that source's segment. */
  document: number;
  score: number;
}

const scorers = { ranked: scoreRanked, typing: scoreTyping, relevant: scoreRelevant };
/** The search box keeps its rows by meaning apart: see `withSimilarRows`. */
const fusers = { ranked: fuseRanked, typing: scoreTyping, relevant: fuseRelevant };

/** Like `search`, but returns slots: the documents of all sources, numbered in order. */
export function searchSlots(sources: SearchSource[], query: string, mode: SearchMode): Uint32Array {
  return bestFirst(scorers[mode](joinSources(sources), query));
}

/** Equal scores keep the order of the sources and their documents. */
function* hitsOf(corpus: Corpus, scored: Scored): Iterable<Hit> {
  const firstSlots = corpus.sources.map(({ firstSlot }) => firstSlot);
  const slots = bestFirst(scored);
  for (let rank = 0; rank < slots.length; rank++) {
    const slot = slots[rank] ?? 0;
    let source = 0;
    while ((firstSlots[source + 1] ?? Infinity) <= slot) source++;
    yield { source, document: slot - (firstSlots[source] ?? 0), score: scored.scores[slot] ?? 0 };
  }
}

/** The matching live documents, best first. */
export function search(
  sources: SearchSource[],
  query: string,
  { mode, similarities }: { mode: SearchMode; similarities?: Similarities | null },
): Iterable<Hit> {
  const corpus = joinSources(sources);
  return hitsOf(
    corpus,
    similarities ? fusers[mode](corpus, query, similarities) : scorers[mode](corpus, query),
  );
}

/** A ranked search that scores the words while the similarities are on their way. */
export async function searchRanked(
  sources: SearchSource[],
  query: string,
  coming: Promise<Similarities | null>,
): Promise<Iterable<Hit>> {
  const corpus = joinSources(sources);
  const byWords = scoreRanked(corpus, query);
  const similarities = await coming;
  return hitsOf(corpus, similarities ? fuseRanked(corpus, query, similarities, byWords) : byWords);
}
