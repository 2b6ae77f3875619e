import fs from 'node:fs';
import path from 'node:path';
import { readOr, statIfPresent } from '@engine/base/system/disk';
import { isRacy, stampOf } from '@engine/base/system/racy';

/** What a result was read from: paths whose content counts, and paths that only have to stay what they are. */
export interface Inputs {
  contents: Iterable<string>;
  presences: Iterable<string>;
}

interface Mark {
  location: string;
  countsContent: boolean;
  state: string;
  /** For a folder: the inputs that it lacks, and its stamp when it was last seen to lack them all. */
  absent: string[];
  stamp?: string;
}

const missing = 'missing';

/** The path itself, and where it leads if it is a link. */
function statsOf(location: string): fs.Stats[] {
  const own = readOr(null, () => statIfPresent(location, fs.lstatSync));
  const target = own?.isSymbolicLink() ? readOr(null, () => statIfPresent(location)) : null;
  return [own, target].filter((stats) => stats !== null);
}

function stateOf(found: fs.Stats[], countsContent: boolean): string {
  const describe = ({ ino, mode, size, mtimeMs, ctimeMs }: fs.Stats): string =>
    countsContent ? `${ino}:${size}:${mtimeMs}:${ctimeMs}` : `${ino}:${mode}`;
  return found.map(describe).join() || missing;
}

/** A new name changes its folder's times. That is not relied on where they are coarse, as on FAT. */
function stillLacks(mark: Mark, folder: fs.Stats, lookedAt: number): boolean {
  const stamp = stampOf(folder);
  if (mark.stamp === stamp) return true;
  if (mark.absent.some((location) => statsOf(location).length > 0)) return false;
  const changedAt = folder.ctimeMs;
  if (!Number.isInteger(changedAt) && !isRacy({ changedAt }, lookedAt)) mark.stamp = stamp;
  return true;
}

function holds(mark: Mark): boolean {
  const lookedAt = Date.now();
  const found = statsOf(mark.location);
  if (stateOf(found, mark.countsContent) !== mark.state) return false;
  const folder = found.at(-1);
  return !folder || mark.absent.length === 0 || stillLacks(mark, folder, lookedAt);
}

/**
 * Notes the state of the inputs and of the folders above them, and gives a test of whether it still holds. Null when
 * one of them has changed too lately to tell whether the result has seen that.
 */
export function takeFootprint({ contents, presences }: Inputs, readSince: number): (() => boolean) | null {
  const counted = new Set(contents);
  const marks = new Map<string, Mark>();
  let isSettled = true;
  // One missing folder stands for all that would be in it.
  const markIfReachable = (location: string): boolean => {
    const known = marks.get(location);
    if (known) return known.state !== missing;
    const parent = path.dirname(location);
    if (parent !== location && !markIfReachable(parent)) return false;
    const [found, countsContent] = [statsOf(location), counted.has(location)];
    if (countsContent && found.some(({ ctimeMs }) => isRacy({ changedAt: ctimeMs }, readSince)))
      isSettled = false;
    marks.set(location, { location, countsContent, state: stateOf(found, countsContent), absent: [] });
    if (found.length === 0) marks.get(parent)?.absent.push(location);
    return found.length > 0;
  };
  for (const location of [...counted, ...presences]) markIfReachable(location);

  const taken = [...marks.values()].filter(
    ({ location, state }) => state !== missing || path.dirname(location) === location,
  );
  return isSettled ? () => taken.every(holds) : null;
}
