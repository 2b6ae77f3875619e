import type { Scored } from './corpus';

const digitBits = 8;
const digitMask = (1 << digitBits) - 1;

/**
 * The slots, highest score first and ties in order. Positive floats sort like their bits, so a
 * radix sort does it in linear time: ordering every match costs little more than picking the best ten.
 */
export function bestFirst({ slots: matching, scores }: Scored): Uint32Array {
  const bits = new Int32Array(scores.buffer, scores.byteOffset, scores.length);
  const count = matching.length;
  let slots = matching;
  let sorted: Uint32Array = new Uint32Array(count);
  for (let shift = 0; shift < 32 && count > 1; shift += digitBits) {
    const cursors = new Uint32Array(digitMask + 1);
    for (let index = 0; index < count; index++) {
      const digit = ((bits[slots[index] ?? 0] ?? 0) >>> shift) & digitMask;
      cursors[digit] = (cursors[digit] ?? 0) + 1;
    }
    for (let digit = digitMask, start = 0; digit >= 0; digit--) {
      const size = cursors[digit] ?? 0;
      cursors[digit] = start;
      start += size;
    }
    for (let index = 0; index < count; index++) {
      const slot = slots[index] ?? 0;
      const digit = ((bits[slot] ?? 0) >>> shift) & digitMask;
      const cursor = cursors[digit] ?? 0;
      sorted[cursor] = slot;
      cursors[digit] = cursor + 1;
    }
    [slots, sorted] = [sorted, slots];
  }
  return slots;
}
