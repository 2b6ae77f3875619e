/** Keys are hashes that lead from a stem or a 4-gram to the words that have it. */

const gramLength = 4;
const stemSeed = 0x811c9dc5;
const gramSeed = 0x2f6b51d3;

/** FNV-1a. */
function hash(seed: number, text: string, start: number, end: number): number {
  let value = seed;
  for (let offset = start; offset < end; offset++) {
    value = Math.imul(value ^ text.charCodeAt(offset), 0x01000193);
  }
  // 30 bits are a small integer to V8, which makes a much quicker key for a Map.
  return value >>> 2;
}

export function stemKey(stem: string): number {
  return hash(stemSeed, stem, 0, stem.length);
}

/** The distinct 4-grams of a word, its edges included. Numbers, hashes and pairs of CJK characters have none. */
export function gramKeys(word: string): number[] {
  if (word.length < 3 || /[\d\u3040-\u9fff]/.test(word)) return [];
  const padded = ` ${word} `;
  const keys: number[] = [];
  for (let start = 0; start + gramLength <= padded.length; start++) {
    const key = hash(gramSeed, padded, start, start + gramLength);
    if (!keys.includes(key)) keys.push(key);
  }
  return keys;
}
