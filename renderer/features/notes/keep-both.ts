import { diff3Merge } from 'node-diff3';

/** Merges by line. Where both changed the same lines, the disk's come first and the draft's after them. */
export function keepBoth(base: string, disk: string, draft: string): string {
  return diff3Merge(disk.split('\n'), base.split('\n'), draft.split('\n'))
    .flatMap(({ ok = [], conflict }) => (conflict ? [...conflict.a, ...conflict.b] : ok))
    .join('\n');
}
