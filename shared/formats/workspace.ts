import { FileError, MemdeskError } from '../api/errors';
import type { StoredEntry } from '../model/entry';
import { sameBytes, type FileEdit } from '../model/file-edit';
import { limits, limitWords } from '../model/limits';
import { isEntryBlock, type EntryBlock } from './block';
import { encode } from './encoding';
import type { Format } from './format';
import { NoteDocument } from './note-document';
import { assertNewFileName, isRootNote, rootNote } from './paths';

/** A drive's files, as changes find them. */
export interface FileSource {
  files: string[];
  read(file: string): Uint8Array | null;
}

/** Names the file in an error about its content. */
export function inFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof MemdeskError) || error instanceof FileError) throw error;
    throw new FileError(error.code, `${file}: ${error.message}`, error.hint);
  }
}

/** The files of a drive while one operation edits them, in memory. */
export class Workspace {
  private readonly originals = new Map<string, Uint8Array | null>();
  private readonly written = new Map<string, Uint8Array | null>();
  private readonly notes = new Map<string, NoteDocument>();
  /** By lower-case name, since two names that differ in case are one file on some disks. */
  private readonly names: Map<string, string>;
  /** What the entry blocks of the notes written so far read back as. */
  readonly results = new Map<EntryBlock, StoredEntry>();

  constructor(
    readonly format: Format,
    private readonly source: FileSource,
    readonly now: Date,
  ) {
    this.names = new Map(source.files.map((file) => [file.toLowerCase(), file]));
  }

  get files(): string[] {
    const known = new Set([...this.source.files, ...this.written.keys()]);
    return [...known].filter((file) => this.written.get(file) !== null);
  }

  get openFiles(): string[] {
    return [...this.notes.keys()];
  }

  /** The file of that name in any case, or null. */
  find(file: string): string | null {
    return this.names.get(file.toLowerCase()) ?? null;
  }

  get rootNote(): string | null {
    return this.find(rootNote);
  }

  /** `stem.md`, or `stem-2.md` and so on when that is taken. */
  freeName(stem: string): string {
    let file = `${stem}.md`;
    for (let number = 2; this.find(file) || isRootNote(file); number++) file = `${stem}-${number}.md`;
    return file;
  }

  read(file: string): Uint8Array | null {
    this.flush(file);
    if (this.written.has(file)) return this.written.get(file) ?? null;
    return this.original(file);
  }

  write(file: string, bytes: Uint8Array | null): void {
    this.original(file);
    this.notes.delete(file);
    this.written.set(file, bytes);
    if (bytes) this.names.set(file.toLowerCase(), file);
    else if (this.find(file) === file) this.names.delete(file.toLowerCase());
  }

  /** Null for a missing file. */
  note(file: string): NoteDocument | null {
    const open = this.notes.get(file);
    if (open) return open;
    const bytes = this.read(file);
    if (!bytes) return null;
    const note = inFile(file, () => new NoteDocument(this.format, file, bytes));
    this.notes.set(file, note);
    return note;
  }

  /** For a note that is known to exist. */
  openNote(file: string): NoteDocument {
    const note = this.note(file);
    if (note) return note;
    throw new MemdeskError('stale', `${file} is no longer there.`, 'Look at the drive again.');
  }

  assertFree(file: string): void {
    const { folder } = this.format;
    assertNewFileName(folder === '' ? file : file.slice(folder.length + 1));
    if (this.find(file) || this.read(file)) {
      throw new MemdeskError('invalid', `${this.find(file) ?? file} exists already.`, 'Choose another name.');
    }
    if (this.names.size >= limits.filesPerDrive) {
      throw new MemdeskError(
        'too-large',
        `A drive holds at most ${limitWords.drive}.`,
        'Add to a note that exists.',
      );
    }
  }

  createNote(file: string, text: string): NoteDocument {
    this.assertFree(file);
    this.write(file, encode(text));
    return this.openNote(file);
  }

  finish(): FileEdit[] {
    for (const file of this.openFiles) this.flush(file);
    const edits = [...this.written].map(([file, after]) => ({ file, before: this.original(file), after }));
    return edits.filter(({ before, after }) => !sameBytes(before, after));
  }

  private original(file: string): Uint8Array | null {
    if (!this.originals.has(file)) this.originals.set(file, this.source.read(file));
    return this.originals.get(file) ?? null;
  }

  /** Like `flush`, and lets go of the note's blocks and of what they read back as. */
  close(file: string): void {
    this.flush(file);
    for (const block of this.notes.get(file)?.blocks.filter(isEntryBlock) ?? []) this.results.delete(block);
    this.notes.delete(file);
  }

  /** Turns an open note's changes into bytes. */
  flush(file: string): void {
    const note = this.notes.get(file);
    if (!note?.changed) return;
    const { bytes, entries } = inFile(file, () => note.render());
    for (const [block, entry] of entries) this.results.set(block, entry);
    this.written.set(file, bytes);
    note.changed = false;
  }
}
