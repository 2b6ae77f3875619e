import { splitLines } from '../formats/lines';
import { hunksOf, mergePieces } from './diff3';
import { changedValue } from './sides';

const isEnded = (text: string): boolean => text === '' || text.endsWith('\n');
const linesOf = (text: string): string[] => splitLines(isEnded(text) ? text : `${text}\n`);

/** Three-way merge of LF text by lines. Null where both sides changed the same lines differently. */
export function mergeLines(base: string, ours: string, theirs: string): string | null {
  if (ours === base || ours === theirs) return theirs;
  if (theirs === base) return ours;
  // The final newline merges by itself, so that appending a line does not count as editing the last one.
  const merged = mergePieces(linesOf(base), linesOf(ours), linesOf(theirs));
  const ended = changedValue(isEnded(base), isEnded(ours), isEnded(theirs));
  return merged === null || ended ? merged : merged.slice(0, -1);
}

/** The lines that two LF texts share, and between them the lines of each. */
export function keepAllLines(first: string, second: string): string {
  const [one, other] = [linesOf(first), linesOf(second)];
  let joined = '';
  let copied = 0;
  for (const { end, newStart, newEnd } of hunksOf(one, other)) {
    joined += [...one.slice(copied, end), ...other.slice(newStart, newEnd)].join('');
    copied = end;
  }
  return joined + one.slice(copied).join('');
}
