import fs from 'node:fs';
import path from 'node:path';
import { messageOf } from '@shared/api/errors';
import { tryDecode } from '@shared/formats/encoding';
import type { Format } from '@shared/formats/format';
import { topicOf } from '@shared/formats/paths';
import { readNote, unreadableNote, type ReadNote } from '@shared/formats/read-note';
import { limits, limitWords } from '@shared/model/limits';
import { blobId } from '@engine/base/git/blob-id';
import { isRacy } from '@engine/base/system/racy';
import type { ParsedNote } from './build-segment';
import { scanNote } from './note-secrets';
import type { NoteStatus } from './scan';

function read(
  format: Format,
  root: string,
  { file, size, held }: NoteStatus,
): ReadNote & { revision: string; source?: string } {
  if (size > limits.noteBytes) {
    return {
      ...unreadableNote(`It is larger than the limit of ${limitWords.note} for a note. Split it.`),
      revision: '',
    };
  }
  let bytes: Uint8Array;
  try {
    bytes = held ?? fs.readFileSync(path.join(root, file));
  } catch (error) {
    return { ...unreadableNote(`It cannot be read: ${messageOf(error)}`), revision: '' };
  }
  return { ...readNote(format, file, bytes), revision: blobId(bytes), source: tryDecode(bytes)?.text };
}

export function parseNote(format: Format, root: string, status: NoteStatus): ParsedNote {
  const { file, stamp } = status;
  const racy = isRacy(status);
  const result = read(format, root, status);
  const { entries, passages, links, revision, problems, source = '' } = result;
  const secrets = scanNote(file, source, result);
  const distinctLinks = [...new Map(links.map((link) => [link.style + link.target, link])).values()];
  const note = {
    file,
    stamp,
    revision,
    topic: entries[0]?.topic ?? topicOf(file),
    // A read error may be temporary, so mark the note to be read again even if the file does not change.
    racy: racy || (revision === '' && status.size <= limits.noteBytes) || undefined,
    links: distinctLinks.length > 0 ? distinctLinks : undefined,
    hasMarker: source.includes('<<<<<<<') || undefined,
    name: result.name ?? undefined,
    cutLine: result.cutLine ?? undefined,
    problems: problems.length > 0 ? problems : undefined,
    secrets: secrets.length > 0 ? secrets : undefined,
  };
  return { note, entries, passages };
}
