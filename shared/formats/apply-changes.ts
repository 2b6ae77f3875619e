import { MemdeskError } from '../api/errors';
import { groupBy } from '../collections/group-by';
import type { Change, WriteNoteChange } from '../model/change';
import { sameContent, type StoredEntry } from '../model/entry';
import { sameBytes, type FileEdit } from '../model/file-edit';
import type { Pause } from '../model/pause';
import { excerpt } from '../model/wording';
import { isEntryBlock, type EntryBlock } from './block';
import { checkedContent } from './check-content';
import { decode, encode } from './encoding';
import type { Format } from './format';
import { restoreEndings, toLf } from './lines';
import { assertNoteSize, type NoteDocument } from './note-document';
import { deleteNote } from './note-index';
import { renameNote } from './rename-note';
import { inFile, Workspace, type FileSource } from './workspace';

export interface Applied {
  edits: FileEdit[];
  /** For each change, the entry that it added or edited, as it now reads; otherwise null. */
  entries: (StoredEntry | null)[];
}

type ForgetChange = Extract<Change, { op: 'forget' }>;

function stale(what: string): MemdeskError {
  return new MemdeskError(
    'stale',
    `${what} has changed since it was read.`,
    'Nothing was written. Look at it again.',
  );
}

function firstMatch(
  blocks: Iterable<EntryBlock>,
  matches: (block: EntryBlock) => boolean,
): EntryBlock | undefined {
  for (const block of blocks) {
    if (matches(block)) return block;
  }
  return undefined;
}

/** Finds the blocks that changes expect. A block is handed out once, so that two repeats are two entries. */
function entryFinder(workspace: Workspace): (expected: StoredEntry) => EntryBlock {
  const unclaimed = new WeakMap<NoteDocument, Map<string, Map<number, EntryBlock>>>();

  const byKeyAndLine = (note: NoteDocument): Map<string, Map<number, EntryBlock>> => {
    const known = unclaimed.get(note);
    if (known) return known;
    const blocks = new Map<string, Map<number, EntryBlock>>();
    for (const block of note.blocks.filter(isEntryBlock)) {
      const { contentKey, line } = block.entry;
      blocks.set(contentKey, (blocks.get(contentKey) ?? new Map<number, EntryBlock>()).set(line, block));
    }
    unclaimed.set(note, blocks);
    return blocks;
  };

  return (expected) => {
    const note = workspace.note(expected.file);
    const repeats = note ? byKeyAndLine(note).get(expected.contentKey) : undefined;
    const matches = (block?: EntryBlock): boolean =>
      block !== undefined && sameContent(block.entry, expected);
    const inPlace = repeats?.get(expected.line);
    const block = matches(inPlace) ? inPlace : firstMatch(repeats?.values() ?? [], matches);
    if (!block) throw stale(`“${excerpt(expected.text)}”`);
    repeats?.delete(block.entry.line);
    return block;
  };
}

function writeNote(workspace: Workspace, { file, before, after, skipsIndex }: WriteNoteChange): void {
  const bytes = workspace.read(file);
  const current = bytes && inFile(file, () => decode(bytes));
  if ((current && toLf(current.text)) !== before) throw stale(file);
  if (after === null) return deleteNote(workspace, file);
  if (!current) workspace.assertFree(file);

  const written = encode(current ? restoreEndings(toLf(after), current.text) : after, current?.encoding);
  inFile(file, () => assertNoteSize(written.length));
  workspace.write(file, written);
  // Opening it refuses what the format's owner would reject.
  const note = workspace.format.isNote(file) ? workspace.openNote(file) : null;
  if (note && !current && !skipsIndex) workspace.format.listNote(workspace, note);
}

function applierFor(workspace: Workspace): (change: Change) => EntryBlock | void {
  const { format } = workspace;
  const find = entryFinder(workspace);

  return (change) => {
    switch (change.op) {
      case 'add': {
        // An entry that is carried here from elsewhere is not new, so the limit on length does not apply.
        const content = checkedContent(format, change.content, change.carried ? change.content : null);
        return format.add(workspace, { ...change, content });
      }
      case 'edit': {
        const content = checkedContent(format, change.content, change.before);
        return format.edit(workspace, find(change.before), content, change.topic);
      }
      case 'forget':
        return format.forget(workspace, find(change.before));
      case 'write-note':
        return writeNote(workspace, change);
      case 'rename-note':
        return renameNote(workspace, change.file, change.to);
      case 'delete-note':
        return deleteNote(workspace, change.file);
      case 'write-file':
        if (!sameBytes(workspace.read(change.file), change.before)) throw stale(change.file);
        return workspace.write(change.file, change.after);
    }
  };
}

function finish(workspace: Workspace, blocks: (EntryBlock | void)[]): Applied {
  const edits = workspace.finish();
  return {
    edits,
    entries: blocks.map((block) => (block ? (workspace.results.get(block) ?? block.entry) : null)),
  };
}

/** Turns changes into file edits, or throws and gives none. It reads through `source` and writes nothing. */
export function applyChanges(format: Format, source: FileSource, changes: Change[], now: Date): Applied {
  const workspace = new Workspace(format, source, now);
  return finish(workspace, changes.map(applierFor(workspace)));
}

/** Forgetting gives no entries and needs no order, so only one note at a time has to be in memory. */
async function forgetNoteByNote(
  workspace: Workspace,
  changes: ForgetChange[],
  pause: Pause,
): Promise<Applied> {
  const apply = applierFor(workspace);
  for (const [file, ofNote] of groupBy(changes, ({ before }) => before.file)) {
    for (const change of ofNote) {
      apply(change);
      await pause();
    }
    workspace.close(file);
  }
  return { edits: workspace.finish(), entries: changes.map(() => null) };
}

/** The same, with a pause after each change and each note. */
export async function applyChangesInSlices(
  workspace: Workspace,
  changes: Change[],
  pause: Pause,
): Promise<Applied> {
  if (changes.every((change) => change.op === 'forget')) return forgetNoteByNote(workspace, changes, pause);
  const apply = applierFor(workspace);
  const blocks: (EntryBlock | void)[] = [];
  for (const change of changes) {
    blocks.push(apply(change));
    await pause();
  }
  for (const file of workspace.openFiles) {
    workspace.flush(file);
    await pause();
  }
  return finish(workspace, blocks);
}
