import { buildSegment, type SearchDocument } from '../build-segment';
import { search, type SearchMode, type SearchSource } from '../search';
import { openSegment } from '../segment';

export type Given = string | (Partial<SearchDocument> & { text: string });

/** A source in which each document is a note of its own, unless it names a group. */
export function sourceOf(documents: Given[], live: number[] | null = null): SearchSource {
  const complete = documents.map((given, index) => ({
    context: '',
    group: -1 - index,
    ...(typeof given === 'string' ? { text: given } : given),
  }));
  return { segment: openSegment(buildSegment(complete)), live: live && Uint8Array.from(live) };
}

/** A function from a query to the texts that it finds, best first. */
export function finder(documents: Given[], mode: SearchMode): (query: string) => string[] {
  const sources = [sourceOf(documents)];
  const texts = documents.map((given) => (typeof given === 'string' ? given : given.text));
  return (query) => Array.from(search(sources, query, { mode }), (hit) => texts[hit.document]);
}
