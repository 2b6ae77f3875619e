import fs from 'node:fs';
import path from 'node:path';
import { uniqueName, writeAtomically } from '@engine/base/system/atomic-file';
import {
  listIfPresent,
  readOr,
  removeFile,
  renameFile,
  statIfPresent,
  tryOnDisk,
} from '@engine/base/system/disk';
import { manyFiles } from '@engine/base/system/yielding';
import { openSealed, seal } from './sealed-segment';
import { CatalogSegment } from './segment';

// Segments need no manifest or lock. Each records which version of which notes it holds, so any process may add one
// or delete one that it no longer needs. At worst, a race parses a note twice.

const extension = '.segment';
/**
 * Segments this large are sealed when saved. Smaller ones are sealed by the first hook, which saves a flush on each
 * write.
 */
const sealedAtOnceBytes = 256 * 1024;
const abandonedAfterMs = 60 * 60 * 1000;
/** The last large segment that fell out of use. It is kept for a while, since an undo brings its notes back. */
export const retiredName = 'retired';

export function deleteSegment(folder: string, name: string): void {
  tryOnDisk(() => removeFile(path.join(folder, name)));
}

export function retireSegment(folder: string, { name, notes }: CatalogSegment): void {
  if (notes.length >= manyFiles)
    tryOnDisk(() => renameFile(path.join(folder, name), path.join(folder, retiredName)));
  deleteSegment(folder, name);
}

function isLeftOver(name: string, file: string): boolean {
  if (name === retiredName) return Date.now() - (statIfPresent(file)?.ctimeMs ?? 0) > abandonedAfterMs;
  return name.startsWith('.tmp-') && Date.now() - (statIfPresent(file)?.mtimeMs ?? 0) > abandonedAfterMs;
}

function readSegment(name: string, file: string, seals: boolean): CatalogSegment {
  const bytes = fs.readFileSync(file);
  const segment = new CatalogSegment(name, bytes);
  if (seals) seal(file, bytes);
  return segment;
}

/** The segments on disk that are not among `known`. Damaged ones are deleted. */
export function loadSegments(
  folder: string,
  known: CatalogSegment[],
  trustsSeals: boolean = false,
): CatalogSegment[] {
  const segments: CatalogSegment[] = [];
  const names = readOr([], () => listIfPresent(folder));
  for (const name of names) {
    const file = path.join(folder, name);
    try {
      if (isLeftOver(name, file)) deleteSegment(folder, name);
      if (!name.endsWith(extension) || known.some((segment) => segment.name === name)) continue;
      segments.push((trustsSeals ? openSealed(name, file) : null) ?? readSegment(name, file, trustsSeals));
    } catch {
      deleteSegment(folder, name);
    }
  }
  return segments;
}

/** If there is no folder or the disk is full, the segment is kept in memory only. */
export function saveSegment(folder: string | null, bytes: Uint8Array): CatalogSegment {
  const name = uniqueName() + extension;
  const file = folder === null ? null : path.join(folder, name);
  const isSaved = file !== null && tryOnDisk(() => writeAtomically(file, bytes, { durable: false }));
  if (isSaved && bytes.length >= sealedAtOnceBytes) seal(file, bytes);
  return new CatalogSegment(name, bytes);
}
