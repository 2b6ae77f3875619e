import { expect } from 'vitest';
import type { Format } from '../../formats/format';
import { now, toBytes, withEdits, type Files } from '../../formats/testing/files';
import { sameBytes } from '../../model/file-edit';
import { mergeFiles, type MergeOptions } from '../merge-files';

function mergeOnce(format: Format, base: Files, ours: Files, theirs: Files, prefer: MergeOptions['prefer']) {
  const versions = Object.keys({ ...base, ...ours, ...theirs })
    .map((file) => ({
      file,
      base: toBytes(base[file]),
      ours: toBytes(ours[file]),
      theirs: toBytes(theirs[file]),
    }))
    .filter((file) => !sameBytes(file.base, file.ours) || !sameBytes(file.base, file.theirs));
  const { edits, clashes } = mergeFiles(format, versions, { prefer, now });
  for (const { file, before } of edits) expect(before).toEqual(toBytes(ours[file]));
  return { files: withEdits(ours, edits), clashes, types: clashes.map(({ type }) => type) };
}

/** Merges with ours preferred, and checks that the other machine would get the same. */
export function merge(format: Format, base: Files, ours: Files, theirs: Files) {
  const here = mergeOnce(format, base, ours, theirs, 'ours');
  const there = mergeOnce(format, base, theirs, ours, 'theirs');
  expect(there.files).toEqual(here.files);
  expect(there.clashes.map((clash) => ({ ...clash, ours: clash.theirs, theirs: clash.ours }))).toEqual(
    here.clashes,
  );
  return here;
}
