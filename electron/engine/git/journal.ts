import { z } from 'zod';
import { MemdeskError } from '@shared/api/errors';
import { readTextIfPresent, renameFile } from './disk';
import { isObjectId } from './refs';
import { isSafePath, type Repository } from './repository';
import { journalPath } from './scratch';

export const journalVersion = 1;

const oid = z.string().refine(isObjectId);
const file = z.string().refine(isSafePath);

const replacementSchema = z.object({
  file,
  /** Blob ids of the bytes in the work tree, which may differ from the committed ones in line endings. */
  before: oid.nullable(),
  after: oid.nullable(),
  /** Those of the file that is replaced, if there is one. */
  permissions: z.number().int().min(0).max(0o777).nullable(),
  executable: z.boolean(),
});

const journalSchema = z.object({
  version: z.literal(journalVersion),
  branch: z.string(),
  from: oid.nullable(),
  to: oid,
  subject: z.string(),
  outsideMessage: z.string(),
  replacements: z.array(replacementSchema),
  index: z.array(
    z.object({ file, entry: z.object({ oid, mode: z.string().regex(/^[0-7]{6}$/) }).nullable() }),
  ),
});

export type Replacement = z.infer<typeof replacementSchema>;

/** All that another process needs to finish a write. Its objects are on the disk before it is. */
export type Journal = z.infer<typeof journalSchema>;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A damaged journal is set aside: what its write had changed then shows as uncommitted edits. */
export function readJournal(repo: Repository): Journal | null {
  const text = readTextIfPresent(journalPath(repo));
  if (text === null) return null;
  const stored = parseJson(text);
  if (z.object({ version: z.number().gt(journalVersion) }).safeParse(stored).success) {
    throw new MemdeskError(
      'read-only',
      'A newer version of Memdesk left a write to this drive unfinished.',
      'Open the drive once with that version, or update this one.',
    );
  }
  const journal = journalSchema.safeParse(stored);
  if (journal.success) return journal.data;
  renameFile(journalPath(repo), `${journalPath(repo)}.damaged`);
  return null;
}
