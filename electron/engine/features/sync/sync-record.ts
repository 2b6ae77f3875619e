import * as z from 'zod/mini';
import { errorCodes } from '@shared/api/errors';
import type { Context } from '@engine/base/context/context';
import { withHomeLock } from '@engine/base/home/home-lock';
import { readStored, writeStored } from '@engine/base/home/stored-file';
import type { DriveRecord } from '@engine/memory/drives/registry';

const text = z.nullable(z.string());

export const failureSchema = z.nullable(
  z.object({
    fault: z.enum(['offline', 'sign-in', 'refused', 'rewritten', 'secret', 'local']),
    error: z.object({ code: z.enum(errorCodes), message: z.string(), hint: z.string() }),
  }),
);

const format = {
  version: 1,
  backedUp: true,
  schema: z.object({
    /** Null until the user names the remote or syncs once: one that came with the folder may be a project's code. */
    automatic: z.nullable(z.boolean()),
    syncedAt: text,
    failure: failureSchema,
    secrets: z.array(
      z.object({ id: z.string(), kind: z.string(), file: text, text: z.string(), entry: text }),
    ),
    /** The findings that the user marked Not a secret. */
    allowed: z.array(z.string()),
    /** Commits that may have left this machine though no ref says so: a push that was cut, an earlier remote. */
    published: z.array(z.string()),
    /** What the last sync needs a yes to, and what has had one, each as a `consentSubject`. */
    asked: z.optional(z.array(z.string())),
    confirmed: z.optional(z.array(z.string())),
    /** What `asked` is about. A kind that this release does not know is passed over. */
    topics: z.optional(z.array(z.object({ kind: z.string(), name: text }))),
    /** The latest commits of the remote that were found to hold memory. */
    memoryTips: z.optional(z.array(z.string())),
  }),
};

/** What this machine knows of a drive's syncing. The remote itself is in the repository's configuration. */
export type SyncRecord = z.output<typeof format.schema>;

function fileOf(drive: DriveRecord): string {
  return `state/sync-${drive.id}.json`;
}

export function readSyncRecord(context: Context, drive: DriveRecord): SyncRecord {
  const blank = { automatic: null, syncedAt: null, failure: null, secrets: [], allowed: [], published: [] };
  return readStored(context, fileOf(drive), format) ?? blank;
}

/** Erase rewrites history under this same lock, so a commit is never rewritten while it is being pushed. */
export function updateSyncRecord(
  context: Context,
  drive: DriveRecord,
  update: (record: SyncRecord) => Partial<SyncRecord> | Promise<Partial<SyncRecord>>,
): Promise<void> {
  return withHomeLock(context, `sync-${drive.id}`, async () => {
    const before = readSyncRecord(context, drive);
    const after = { ...before, ...(await update(before)) };
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    writeStored(context, fileOf(drive), format, after);
    context.emit({ type: 'changed' });
  });
}

/** After a rewrite the user decides whether what the remote dropped goes back. */
export function waitsForUser({ automatic, failure }: SyncRecord): boolean {
  return automatic === false || failure?.fault === 'rewritten';
}
