import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dimensions } from '@shared/meaning/models';
import { temporaryFolder } from '../../../testing/folders';
import { cosine } from './meaning';
import { similaritiesOf } from './similarities';
import { VectorStore } from './vector-store';
import { packVector, VectorTable } from './vector-table';

function unit(values) {
  const length = Math.hypot(...values);
  return Float32Array.from(values, (value) => value / length);
}

const noise = fc.sample(fc.noBias(fc.integer({ min: -1000, max: 1000 })), 4000 + dimensions);
const vectorAt = (index) => unit(noise.slice(index, index + dimensions));
const packed = (index) => packVector(index, vectorAt(index));

function reopened(folder) {
  const store = new VectorStore(folder);
  store.refresh();
  return store;
}

test('a damaged file costs only its own vectors', () => {
  const folder = temporaryFolder('vectors');
  const store = new VectorStore(folder);
  store.add([packed(1)]);
  const file = path.join(folder, fs.readdirSync(folder)[0]);
  store.add([packed(2)]);
  const bytes = fs.readFileSync(file);
  const flipped = bytes.map((byte, index) => (index === 100 ? byte ^ 1 : byte));
  const newer = bytes.map((byte, index) => (index === 0 ? byte + 1 : byte));

  for (const damaged of [flipped, newer, bytes.subarray(0, 50), '']) {
    fs.writeFileSync(file, damaged);
    const { table } = reopened(folder);
    expect([table.get(1), table.get(2)]).toEqual([null, packed(2)]);
    expect(fs.existsSync(file)).toBe(false);
  }
});

test('compacting drops the vectors of passages that have gone, in other processes too', () => {
  const folder = temporaryFolder('vectors');
  const store = new VectorStore(folder);
  for (const index of [1, 2, 3]) store.add([packed(index)]);
  const other = reopened(folder);
  store.compact(new Set([2]));
  other.refresh();
  expect([...other.table.rowOf.keys()]).toEqual([2]);
  expect(fs.readdirSync(folder)).toHaveLength(1);
});

test('a sign distance counts every sign that differs', () => {
  const vectors = [vectorAt(0), vectorAt(0).map((value) => -value), vectorAt(1), vectorAt(500)];
  const table = new VectorTable();
  table.add(vectors.map((vector, hash) => packVector(hash, vector)));
  const differing = (hash) => table.get(hash).values.filter((value, at) => value > 0 !== vectors[0][at] > 0);
  expect([...table.signDistances(vectors[0])]).toEqual(vectors.map((_, hash) => differing(hash).length));
});

test('in a large drive the nearest passages still get their exact cosine', () => {
  const hashes = Array.from({ length: 4000 }, (_, index) => index);
  const table = new VectorTable();
  table.add(hashes.slice(0, -1).map(packed));
  const targets = [7, 2500, 3998];
  const query = unit(
    vectorAt(0).map((_, at) => targets.reduce((sum, index) => sum + vectorAt(index)[at], 0)),
  );

  const found = similaritiesOf([{ table, passages: { hashes, slots: hashes, slotCount: 4000 } }], query);

  for (const index of targets) expect(found[index]).toBeCloseTo(cosine(query, vectorAt(index)), 2);
  expect(hashes.filter((index) => found[index] > 0.4)).toEqual(targets);
  expect(found[3999]).toBeNaN();
});
