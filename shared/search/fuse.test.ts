import { expect, test } from 'vitest';
import { buildSegment } from './build-segment';
import { joinSources } from './corpus';
import { withSimilarRows } from './fuse';
import { search } from './search';
import { openSegment } from './segment';

const texts = ['Terraform state lives in a bucket', 'Replies stay concise', 'The short wave radio is broken'];
const segment = openSegment(buildSegment(texts.map((text, group) => ({ text, context: '', group }))));

function found(mode, query, similarities = undefined) {
  const options = { mode, similarities: similarities && Float32Array.from(similarities) };
  return [...search([{ segment, live: null }], query, options)].map(({ document }) => document);
}

test('meaning outranks one word that matches by chance, but not an exact name', () => {
  expect(found('ranked', 'keep answers short please', [-0.1, 0.45, 0.05])).toEqual([1, 2]);
  expect(found('ranked', 'terraform', [0.1, 0.45, -0.1])).toEqual([0, 1]);
});

test('a query that is near nothing finds only what has its words', () => {
  expect(found('ranked', 'volcano', [0.05, 0.02, 0.08])).toEqual([]);
  expect(found('ranked', 'radio', [0.05, 0.02, -0.2])).toEqual([2]);
  expect(found('relevant', 'go ahead', [0.2, 0.25, 0.1])).toEqual([]);
});

test.each(['ranked', 'relevant'])('without vectors, a %s search finds what words find', (mode) => {
  const query = 'Move the terraform state';
  expect(found(mode, query)).toEqual([0]);
  expect(found(mode, query, [NaN, NaN, NaN])).toEqual([0]);
});

test('the search box adds rows by meaning and some of the words together', () => {
  const corpus = joinSources([{ segment, live: null }]);
  const rows = { among: Uint32Array.of(0, 1, 2), matching: Uint32Array.of() };
  const added = (query, similarities) => [
    ...withSimilarRows(corpus, query, Float32Array.from(similarities), rows).rows,
  ];
  expect(added('terraform state location', [0.12, 0.2, 0.12])).toEqual([0, 1]);
  expect(added('terraform state location', [NaN, NaN, NaN])).toEqual([0]);
  expect(added('volcano', [0.05, 0.02, 0.12])).toEqual([]);
});

test('a long note that has the words of a phrase by chance follows a nearer row, but leads for a name', () => {
  const long = `Keep ${'the logs of every build, '.repeat(200)} and answers to short surveys`;
  const both = openSegment(
    buildSegment([long, texts[1]].map((text, group) => ({ text, context: '', group }))),
  );
  const corpus = joinSources([{ segment: both, live: null }]);
  const rows = { among: Uint32Array.of(0, 1), matching: Uint32Array.of(0) };
  const order = (query) => [...withSimilarRows(corpus, query, Float32Array.of(0, 0.6), rows).rows];
  expect(order('keep answers short')).toEqual([1, 0]);
  expect(order('surveys')).toEqual([0, 1]);
});
