import { codeOf } from '../api/errors';
import type { IndexBlock } from './block';
import { linkCandidates } from './links';
import type { NoteDocument } from './note-document';
import type { Workspace } from './workspace';

/** Null when there is none, or when it cannot be read: a damaged index must not stop other notes from changing. */
export function openIndex(workspace: Workspace): NoteDocument | null {
  try {
    return workspace.rootNote === null ? null : workspace.note(workspace.rootNote);
  } catch (error) {
    if (codeOf(error) === 'invalid' || codeOf(error) === 'too-large') return null;
    throw error;
  }
}

const targets = new WeakMap<IndexBlock, string[]>();

function leadsTo(block: IndexBlock, file: string): boolean {
  const known = targets.get(block) ?? linkCandidates(block.link, '').map((name) => name.toLowerCase());
  targets.set(block, known);
  return known.includes(file);
}

export function indexLinesOf(index: NoteDocument, file: string): IndexBlock[] {
  const name = file.toLowerCase();
  return index.blocks.filter((block): block is IndexBlock => block.role === 'index' && leadsTo(block, name));
}

/** Deletes a file and its lines in the index. */
export function deleteNote(workspace: Workspace, file: string): void {
  workspace.write(file, null);
  const index = openIndex(workspace);
  if (!index) return;
  for (const line of indexLinesOf(index, file)) index.replace(line, null);
}
