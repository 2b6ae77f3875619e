import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { search, type SearchSource } from './search';
import { finder, sourceOf } from './testing/sources';

describe('ranked search', () => {
  const texts = ['Kubernetes runs the workers', 'The workers read from Kafka', 'It is what it is'];
  const find = finder(texts, 'ranked');

  it('lets any word match, and puts more matches first', () => {
    expect(find('Which workers use kafka?')).toEqual([texts[1], texts[0]]);
  });

  it('finds a word by its start, and despite a slip', () => {
    expect(find('kub')).toEqual([texts[0]]);
    expect(find('kubernetis')).toEqual([texts[0]]);
  });

  it.each(['zzqxv', 'what is the flibbertigibbets', '', '?!'])('finds nothing for "%s"', (query) => {
    expect(find(query)).toEqual([]);
  });

  it('uses stop words when the query has nothing else', () => {
    expect(find('what is it')).toEqual([texts[2]]);
  });

  it('searches the context, below the text', () => {
    const documents = [{ text: 'Use cents', context: 'billing' }, 'Billing is monthly', 'Other'];
    expect(finder(documents, 'ranked')('billing')).toEqual(['Billing is monthly', 'Use cents']);
  });

  it('lifts a match next to a better one, but not a line that does not match', () => {
    const note = ['redis two', 'redis cluster', 'unrelated'].map((text) => ({ text, group: 1 }));
    const found = finder(['redis one', ...note], 'ranked')('redis cluster');
    expect(found).toEqual(['redis cluster', 'redis two', 'redis one']);
  });
});

describe('any search', () => {
  const word = fc.constantFrom(
    ...'deploy deploys deployment helm kafka the port 8080 数据库 maxRetries'.split(' '),
  );
  const phrase = fc.array(word, { maxLength: 4 }).map((words) => words.join(' '));
  const note = fc.record({ lines: fc.array(phrase, { maxLength: 4 }), context: phrase, live: fc.boolean() });
  const mode = fc.constantFrom('ranked', 'typing', 'relevant');

  it('finds any text by itself', () => {
    const anyText = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary' }));
    const property = fc.property(anyText, (text) => {
      expect(finder(['other', text], 'typing')(text)).toContain(text);
      expect(finder(['other', `${text} qz`], 'ranked')(`${text} qz`)).toContain(`${text} qz`);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('ranks split segments with outdated documents like one fresh segment', () => {
    const parts = fc.array(fc.array(note, { maxLength: 4 }), { maxLength: 4 });
    const property = fc.property(parts, phrase, mode, (segments, query, mode) => {
      let group = 0;
      const split = segments.map((notes) =>
        notes.flatMap(({ lines, ...rest }) => {
          group++;
          return lines.map((text) => ({ text, group, ...rest }));
        }),
      );
      const fresh = split.flat().filter(({ live }) => live);
      const ranking = (sources: SearchSource[], documents: typeof split) =>
        Array.from(search(sources, query, { mode }), (hit) => [
          documents[hit.source][hit.document],
          hit.score,
        ]);
      const sources = split.map((documents) =>
        sourceOf(
          documents,
          documents.map(({ live }) => Number(live)),
        ),
      );
      expect(ranking(sources, split)).toEqual(ranking([sourceOf(fresh)], [fresh]));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('gives each document once, best first, with ties in their order', () => {
    const property = fc.property(fc.array(phrase, { minLength: 20 }), phrase, mode, (texts, query, mode) => {
      const hits = [...search([sourceOf(texts)], query, { mode })];
      expect(hits).toEqual([...hits].sort((a, b) => b.score - a.score || a.document - b.document));
      expect(new Set(hits.map((hit) => hit.document)).size).toBe(hits.length);
    });
    fc.assert(property, { seed: 1 });
  });
});
