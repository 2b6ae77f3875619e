import fc from 'fast-check';
import { expect, it } from 'vitest';
import { buildSegment } from './build-segment';
import { search } from './search';
import { openSegment, segmentVersion } from './segment';
import { finder } from './testing/sources';

const texts = ['Deploy with helm', 'The deployment uses 数据库', 'helm charts live in ops/'];
const bytes = buildSegment(texts.map((text) => ({ text, context: 'ops', group: 0 })));

it('opens as views of the bytes, in the middle of a larger file', () => {
  const file = new Uint8Array(bytes.length + 24);
  file.set(bytes, 16);
  const segment = openSegment(file.subarray(16, 16 + bytes.length));
  expect(segment.postings.buffer).toBe(file.buffer);
  expect(segment).toEqual(openSegment(bytes));
});

it('holds no documents, or documents with no words', () => {
  expect(finder([], 'ranked')('helm')).toEqual([]);
  expect(finder(['', '...', 'helm'], 'ranked')('helm')).toEqual(['helm']);
});

it('finds documents that lie far apart', () => {
  const many = Array.from({ length: 5000 }, (_, index) => (index % 4999 ? `line ${index}` : `helm ${index}`));
  expect(finder(many, 'ranked')('helm')).toEqual(['helm 0', 'helm 4999']);
});

it('refuses bytes that are cut short at any point', () => {
  for (let length = 0; length < bytes.length; length++) {
    expect(() => openSegment(bytes.subarray(0, length))).toThrow('cut short');
  }
});

it('refuses another version and other files', () => {
  const newer = bytes.slice();
  new Uint32Array(newer.buffer, 0, 2)[1] = segmentVersion + 1;
  expect(() => openSegment(newer)).toThrow('another version');
  expect(() => openSegment(new Uint8Array(200))).toThrow('damaged');
});

it('refuses a changed byte, or else still names only documents that exist', () => {
  const property = fc.property(fc.nat(bytes.length - 1), fc.nat(255), (offset, value) => {
    const damaged = bytes.slice();
    damaged[offset] = value;
    let segment;
    try {
      segment = openSegment(damaged);
    } catch (error) {
      expect(String(error)).toContain('The search index');
      return;
    }
    for (const mode of ['ranked', 'typing', 'relevant'] as const) {
      for (const hit of search([{ segment, live: null }], 'helm deploy', { mode })) {
        expect(hit.document).toBeLessThan(texts.length);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
