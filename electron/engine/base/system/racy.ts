import type fs from 'node:fs';

/** Changes after any write that the file system's metadata shows. */
export function stampOf({ size, mtimeMs, ctimeMs, ino }: fs.Stats): string {
  return `${size}:${mtimeMs}:${ctimeMs}:${ino}`;
}

/** Whether the file changed so recently that another write could leave the same timestamp and go unnoticed. */
export function isRacy({ changedAt }: { changedAt: number }, readAt: number = Date.now()): boolean {
  const tickMs = Number.isInteger(changedAt) ? 2000 : 20;
  return readAt - changedAt < tickMs;
}
