import type { Change } from '../../model/change';
import { entryContent, type EntryContent, type StoredEntry } from '../../model/entry';
import type { FileEdit } from '../../model/file-edit';
import { amrFormat } from '../amr/amr-format';
import { applyChanges } from '../apply-changes';
import { claudeFormat } from '../claude/claude-format';
import type { Format } from '../format';
import { peqaFormat } from '../peqa/peqa-format';
import { readNote } from '../read-note';

/** A drive in memory. What is valid UTF-8 is a string, so that a failed test shows text. */
export type Files = Record<string, string | Uint8Array>;

export const now = new Date('2026-03-02T09:15:00.123Z');
export const store = '.peqa/memoria';
export const [amr, claude, peqa] = [amrFormat, claudeFormat, peqaFormat(store, 'laptop')];

export function toBytes(content: string | Uint8Array | undefined): Uint8Array | null {
  return typeof content === 'string' ? new TextEncoder().encode(content) : (content ?? null);
}

export function fromBytes(bytes: Uint8Array): string | Uint8Array {
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    return text.includes('\0') ? bytes : text;
  } catch {
    return bytes;
  }
}

export function withEdits(files: Files, edits: FileEdit[]): Files {
  const result = { ...files };
  for (const { file, after } of edits) {
    if (after) result[file] = fromBytes(after);
    else delete result[file];
  }
  return result;
}

export function read(format: Format, file: string, content: string | Uint8Array) {
  return readNote(format, file, toBytes(content)!);
}

export function entriesOf(format: Format, files: Files): StoredEntry[] {
  const notes = Object.keys(files).filter((file) => format.isNote(file));
  return notes.sort().flatMap((file) => read(format, file, files[file]!).entries);
}

export function textsOf(format: Format, files: Files): string[] {
  return entriesOf(format, files).map(({ text }) => text);
}

export function apply(format: Format, files: Files, changes: Change[]): Files {
  const source = { files: Object.keys(files), read: (file: string) => toBytes(files[file]) };
  return withEdits(files, applyChanges(format, source, changes, now).edits);
}

type Fields = Partial<EntryContent> & { topic?: string };

/** Changes that find their entry by its text. */
export function editor(format: Format) {
  const find = (files: Files, text: string): StoredEntry => {
    const entry = entriesOf(format, files).find((candidate) => candidate.text === text);
    if (!entry) throw new Error(`No entry says ${JSON.stringify(text)}`);
    return entry;
  };
  return {
    find,
    add(files: Files, text: string, { topic, ...fields }: Fields = {}): Files {
      const content = entryContent({ scope: format.scopes[0], ...fields, text });
      return apply(format, files, [{ op: 'add', content, topic }]);
    },
    edit(files: Files, text: string, { topic, ...fields }: Fields): Files {
      const before = find(files, text);
      return apply(format, files, [{ op: 'edit', before, content: { ...before, ...fields }, topic }]);
    },
    forget: (files: Files, text: string) =>
      apply(format, files, [{ op: 'forget', before: find(files, text) }]),
    rename: (files: Files, file: string, to: string) =>
      apply(format, files, [{ op: 'rename-note', file, to }]),
    remove: (files: Files, file: string) => apply(format, files, [{ op: 'delete-note', file }]),
  };
}
