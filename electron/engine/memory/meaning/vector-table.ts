import { dimensions } from '@shared/meaning/models';

const signWords = dimensions / 32;

/** A vector at a byte for each number. Multiplying by `scale` gives the original back, to within 0.4%. */
export interface PackedVector {
  /** Of the passage that it encodes. */
  hash: number;
  scale: number;
  values: Int8Array;
}

export function packVector(hash: number, vector: Float32Array): PackedVector {
  const scale = Math.max(...vector.map(Math.abs)) / 127;
  return { hash, scale, values: Int8Array.from(vector, (value) => Math.round(value / scale)) };
}

/** One bit for each number: whether it is positive. */
function signsOf(vector: Float32Array | Int8Array): Int32Array {
  const signs = new Int32Array(signWords);
  for (let index = 0; index < dimensions; index++) {
    if ((vector[index] ?? 0) > 0) signs[index >> 5] = (signs[index >> 5] ?? 0) | (1 << index);
  }
  return signs;
}

/** The number of set bits in each four bits of a word. */
function bitsByNibble(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  return ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
}

/** The number of set bits in three words. Adding before the last steps takes those once, and not three times. */
function countBits(first: number, second: number, third: number): number {
  const nibbles = (bitsByNibble(first) + bitsByNibble(second) + bitsByNibble(third)) | 0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

/** Vectors by row. Rows are only ever added, so a row's number stays valid. */
export class VectorTable {
  readonly rowOf = new Map<number, number>();
  private readonly scales: number[] = [];
  private values = new Int8Array(0);
  private signs = new Int32Array(0);

  get size(): number {
    return this.scales.length;
  }

  add(vectors: PackedVector[]): void {
    this.reserve(this.size + vectors.length);
    for (const { hash, scale, values } of vectors) {
      if (this.rowOf.has(hash)) continue;
      this.rowOf.set(hash, this.size);
      this.values.set(values, this.size * dimensions);
      this.signs.set(signsOf(values), this.size * signWords);
      this.scales.push(scale);
    }
  }

  get(hash: number): PackedVector | null {
    const row = this.rowOf.get(hash);
    if (row === undefined) return null;
    const values = this.values.subarray(row * dimensions, (row + 1) * dimensions);
    return { hash, scale: this.scales[row] ?? 0, values };
  }

  /** The cosine of a row and a vector of length 1. */
  similarity(row: number, vector: Float32Array): number {
    const { values } = this;
    const start = row * dimensions;
    let sum = 0;
    for (let index = 0; index < dimensions; index++)
      sum += (values[start + index] ?? 0) * (vector[index] ?? 0);
    return sum * (this.scales[row] ?? 0);
  }

  addRowTo(sum: Float32Array, row: number): void {
    const scale = this.scales[row] ?? 0;
    for (let index = 0; index < dimensions; index++) {
      sum[index] = (sum[index] ?? 0) + (this.values[row * dimensions + index] ?? 0) * scale;
    }
  }

  /** For each row, how many signs differ. It estimates the angle, for a small part of the cost of `similarity`. */
  signDistances(vector: Float32Array): Uint16Array {
    const { signs } = this;
    const given = signsOf(vector);
    const distances = new Uint16Array(this.size);
    for (let row = 0, at = 0; row < distances.length; row++) {
      let distance = 0;
      for (let word = 0; word < signWords; word += 3, at += 3) {
        distance += countBits(
          (signs[at] ?? 0) ^ (given[word] ?? 0),
          (signs[at + 1] ?? 0) ^ (given[word + 1] ?? 0),
          (signs[at + 2] ?? 0) ^ (given[word + 2] ?? 0),
        );
      }
      distances[row] = distance;
    }
    return distances;
  }

  private reserve(rows: number): void {
    if (rows * dimensions <= this.values.length) return;
    const capacity = Math.ceil(rows * 1.2);
    const values = new Int8Array(capacity * dimensions);
    const signs = new Int32Array(capacity * signWords);
    values.set(this.values);
    signs.set(this.signs);
    this.values = values;
    this.signs = signs;
  }
}
