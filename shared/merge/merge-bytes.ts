import { encode, tryDecode } from '../formats/encoding';
import { firstEnding, restoreEndings, toLf } from '../formats/lines';
import { sameBytes } from '../model/file-edit';
import { limits } from '../model/limits';
import type { Lineage } from './lineages';
import { mergeLines } from './merge-lines';
import { changedValue, type Side } from './sides';

export interface MergedFile {
  bytes: Uint8Array | null;
  /** The two files that the user can choose between. */
  clash: Record<Side, Uint8Array | null> | null;
}

function mergeText(versions: Uint8Array[]): Uint8Array | null {
  if (versions.some(({ length }) => length > limits.noteBytes)) return null;
  const [base, first, second] = versions.map(tryDecode);
  if (!base || !first || !second) return null;
  const merged = mergeLines(toLf(base.text), toLf(first.text), toLf(second.text));
  if (merged === null) return null;
  const model = firstEnding(first.text) === firstEnding(base.text) ? second : first;
  const charset = changedValue(base.encoding.charset, first.encoding.charset, second.encoding.charset);
  const bom = changedValue(base.encoding.bom, first.encoding.bom, second.encoding.bom);
  return encode(restoreEndings(merged, model.text), { charset, bom });
}

/** Merges a file without regard to entries. */
export function mergeBytes(lineage: Lineage): MergedFile {
  const bytesOf = (version: Side | 'base'): Uint8Array | null => lineage[version]?.bytes ?? null;
  const base = bytesOf('base');
  const first = bytesOf('first');
  const second = bytesOf('second');
  if (sameBytes(first, base)) return { bytes: second, clash: null };
  if (sameBytes(second, base) || sameBytes(first, second)) return { bytes: first, clash: null };
  const merged = base && first && second ? mergeText([base, first, second]) : null;
  return merged ? { bytes: merged, clash: null } : { bytes: first ?? second, clash: { first, second } };
}
