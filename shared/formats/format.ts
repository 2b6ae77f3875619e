import type { AddChange } from '../model/change';
import type { FormatName } from '../model/drive';
import type { EntryContent, Scope } from '../model/entry';
import type { Block, EntryBlock } from './block';
import type { Encoding } from './encoding';
import type { NoteDocument } from './note-document';
import type { Workspace } from './workspace';

/** Files to entries, and changes to file edits, for one kind of drive. */
export interface Format {
  name: FormatName;
  /** The scopes that it can store. The first is its default. */
  scopes: Scope[];
  /** The part of the drive's folder that holds memory; empty for all of it. */
  folder: string;
  /** Whether a file may hold entries. */
  isNote(file: string): boolean;
  /**
   * Throws `invalid` for a note that the format's owner would reject. `known` holds entries of another version
   * of the note, and only saves reading them again.
   */
  parse(file: string, text: string, encoding: Encoding, known?: EntryBlock[]): Block[];
  /** The block with other content, changing no more bytes than that takes. It touches no note. */
  rewrite(block: EntryBlock, content: EntryContent, now: Date): EntryBlock;
  /** For a format whose files name themselves: the source of a file that takes another name in its folder. */
  refile?(source: string, file: string): string;
  add(workspace: Workspace, change: AddChange): EntryBlock;
  /** It may move the entry: to `topic`, or to where its new kind or scope belongs. */
  edit(workspace: Workspace, block: EntryBlock, content: EntryContent, topic?: string): EntryBlock;
  forget(workspace: Workspace, block: EntryBlock): void;
  /** Gives a new note its line in the index. */
  listNote(workspace: Workspace, note: NoteDocument): void;
}
