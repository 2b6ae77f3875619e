import type { EntryContent, StoredEntry } from './entry';
import type { FileEdit } from './file-edit';

export interface AddChange {
  op: 'add';
  content: EntryContent;
  /** Without it, the format chooses a fitting note. */
  topic?: string;
  /** For an entry that comes from elsewhere: keep its paragraphs and nested bullets instead of folding them. */
  keepLines?: boolean;
}

export interface EditChange {
  op: 'edit';
  before: StoredEntry;
  content: EntryContent;
  topic?: string;
}

export interface ForgetChange {
  op: 'forget';
  before: StoredEntry;
}

/** Creates, rewrites or deletes a note. The texts have LF line endings; null is a missing file. */
export interface WriteNoteChange {
  op: 'write-note';
  file: string;
  before: string | null;
  after: string | null;
}

export interface RenameNoteChange {
  op: 'rename-note';
  file: string;
  to: string;
}

/** Deletes whatever the file holds, even if it cannot be read. History keeps it. */
export interface DeleteNoteChange {
  op: 'delete-note';
  file: string;
}

/** Exact bytes, as an undo or a merge worked them out. The index is left to them. */
export interface WriteFileChange extends FileEdit {
  op: 'write-file';
}

export type EntryChange = AddChange | EditChange | ForgetChange;

/** Each change carries the state that it expects to find, and is refused as `stale` otherwise. */
export type Change = EntryChange | WriteNoteChange | RenameNoteChange | DeleteNoteChange | WriteFileChange;

/** The change that leads from one state of an entry to the other. */
export function opBetween(before: object | null, after: object | null): EntryChange['op'] {
  if (!before) return 'add';
  return after ? 'edit' : 'forget';
}
