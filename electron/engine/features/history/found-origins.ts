import path from 'node:path';
import * as z from 'zod/mini';
import type { EntryOrigin } from '@shared/api/commands/history';
import { createKeyedQueue } from '@shared/collections/queue';
import { textOrEmpty } from '@shared/formats/encoding';
import { frontMatterLength, readFrontMatter } from '@shared/formats/front-matter';
import { splitLines } from '@shared/formats/lines';
import { NoteDocument } from '@shared/formats/note-document';
import { showHidden } from '@shared/model/hidden-characters';
import type { Operation } from '@shared/model/operation';
import type { Context } from '@engine/base/context/context';
import { readStored, writeStored } from '@engine/base/home/stored-file';
import { queryGit } from '@engine/base/projects/ask-git';
import { findWorkingCopy } from '@engine/base/projects/working-copy';
import { readOr, statIfPresent, tryOnDisk } from '@engine/base/system/disk';
import { yielding } from '@engine/base/system/yielding';
import { formatOf } from '@engine/memory/drives/drive-format';
import { openHistory } from '@engine/memory/drives/open-history';
import type { DriveRecord } from '@engine/memory/drives/registry';
import type { LedgerRow } from './ledger';

// A side history opens with one commit of all that the folder held. That commit says nothing of who wrote an entry or
// when, so a repository around the folder is asked, and else the file.

/** Each costs a run of git. */
const maxBlamedFiles = 300;

const format = {
  version: 1,
  schema: z.object({
    commit: z.string(),
    origins: z.record(z.string(), z.object({ at: z.string(), author: z.nullable(z.string()) })),
  }),
};
const searches = createKeyedQueue();

export function isOpening(drive: DriveRecord, { parents, operation }: LedgerRow): boolean {
  return drive.history === 'side' && parents.length === 0 && operation.actor === 'memdesk';
}

/** Empty when git cannot tell. The file's own date then stands in, and no author is named. */
function gitOutput(folder: string, args: string[]): string {
  const { ending, out } = queryGit(folder, args);
  return ending === 'succeeded' ? out : '';
}

function trackedFiles({ path: folder, store }: DriveRecord): Set<string> {
  if (!readOr(null, () => findWorkingCopy(folder))) return new Set();
  return new Set(gitOutput(folder, ['ls-files', '-z', '--', store || '.']).split('\0'));
}

/** Who committed each line of a file, by the line's text. */
function blame(folder: string, file: string): Map<string, EntryOrigin> {
  const output = gitOutput(folder, ['blame', '--line-porcelain', '--no-textconv', '-w', 'HEAD', '--', file]);
  const lines = [...output.matchAll(/^author (.*)\n.*\nauthor-time (\d{1,11})\n[^]*?^\t(.*)/gm)];
  // Reversed, so that the first of equal lines wins.
  return new Map(
    lines
      .reverse()
      .map(([, author = '', seconds, text = '']) => [
        text.trim(),
        { author: showHidden(author), at: new Date(Number(seconds) * 1000).toISOString() },
      ]),
  );
}

/** The earliest time at which the file is known to have held its text. */
function fileOrigin(file: string, lines: string[], opening: Operation): EntryOrigin {
  const stated = readFrontMatter(lines.slice(0, frontMatterLength(lines)))
    .filter(({ key }) => /^(created|modified|date)$/i.test(key))
    .map(({ values: [value = ''] }) => (/^\d{4}-\d\d-\d\d/.test(value) ? Date.parse(value) : NaN));
  const written = readOr(null, () => statIfPresent(file))?.mtimeMs ?? NaN;
  const times = [...stated, written, Date.parse(opening.at)].filter((time) => time > 0);
  return { author: null, at: times.length > 0 ? new Date(Math.min(...times)).toISOString() : opening.at };
}

async function searchOrigins(
  context: Context,
  drive: DriveRecord,
  opening: Operation,
): Promise<Record<string, EntryOrigin>> {
  const { objects } = openHistory(context, drive);
  const pause = yielding();
  const tracked = trackedFiles(drive);
  const origins: Record<string, EntryOrigin> = {};
  let blamedFiles = 0;
  for (const file of (await objects.listFiles(opening.id)).keys()) {
    await pause();
    const bytes = await objects.readFileAt(opening.id, file);
    const entries = bytes
      ? readOr([], () => new NoteDocument(formatOf(context, drive), file, bytes).entries)
      : [];
    if (!bytes || entries.length === 0) continue;
    const lines = splitLines(textOrEmpty(bytes));
    const byLine = tracked.has(file) && blamedFiles++ < maxBlamedFiles ? blame(drive.path, file) : null;
    const ofFile = fileOrigin(path.join(drive.path, file), lines, opening);
    for (const { contentKey, line } of entries)
      origins[contentKey] ??= byLine?.get(lines[line - 1]?.trim() ?? '') ?? ofFile;
  }
  return origins;
}

/** By content key, where the entries of an opening commit came from. It is kept, since an edit changes a file's time. */
export function foundOrigins(
  context: Context,
  drive: DriveRecord,
  opening: Operation,
): Promise<Record<string, EntryOrigin>> {
  const name = `cache/${drive.id}/origins.json`;
  return searches.run(path.join(context.home, name), async () => {
    const stored = readStored(context, name, format);
    if (stored?.commit === opening.id) return stored.origins;
    const origins = await searchOrigins(context, drive, opening);
    tryOnDisk(() => writeStored(context, name, format, { commit: opening.id, origins }, { durable: false }));
    return origins;
  });
}
