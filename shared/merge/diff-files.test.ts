import { describe, expect, it } from 'vitest';
import type { Format } from '../formats/format';
import { amr, claude, editor, peqa, store, toBytes, type Files } from '../formats/testing/files';
import { diffFiles } from './diff-files';

function diff(format: Format, before: Files, after: Files) {
  const files = Object.keys({ ...before, ...after });
  const { entries, notes } = diffFiles(
    format,
    files.map((file) => ({ file, before: toBytes(before[file]), after: toBytes(after[file]) })),
  );
  return {
    entries: entries.map((entry) => [entry.before?.text ?? null, entry.after?.text ?? null]),
    notes: notes.map(({ file, renamedFrom }) => (renamedFrom ? `${renamedFrom} -> ${file}` : file)),
  };
}

describe.each([amr, claude, peqa])('the changes to a $name drive', (format) => {
  const { add, edit, forget } = editor(format);
  const empty: Files =
    format === peqa ? { [`${store}/.gitignore`]: '/local/\n/.lock\n' } : { 'MEMORY.md': '# Memory\n' };
  const one = add(empty, 'One.');
  const two = add(one, 'Two.');

  it.each([
    ['an add that makes a note', empty, one, [null, 'One.']],
    ['the undoing of it', one, empty, ['One.', null]],
    ['a forgetting', two, forget(two, 'One.'), ['One.', null]],
    ['a rewording', two, edit(two, 'One.', { text: 'Something else.' }), ['One.', 'Something else.']],
    ['a pin', two, edit(two, 'One.', { pinned: true }), ['One.', 'One.']],
    ['a new scope', two, edit(two, 'One.', { scope: 'machine', machine: 'laptop' }), ['One.', 'One.']],
    ['a move', two, edit(two, 'One.', { topic: 'MEMORY' }), ['One.', 'One.']],
  ])('show %s as one entry and nothing else', (_name, before, after, entry) => {
    expect(diff(format, before, after)).toEqual({ entries: [entry], notes: [] });
  });
});

describe('a changed file', () => {
  const text = '# Ops\n\nAbout.\n\n- a\n- b\n';
  const before = { 'ops.md': text };

  it.each([
    ['prose', text.replace('About', 'Around')],
    ['order', text.replace('- a\n- b', '- b\n- a')],
    ['line endings', text.replaceAll('\n', '\r\n')],
    ['byte order mark', `\ufeff${text}`],
    ['unknown metadata', text.replace('- a', '- a [mood: calm]')],
    ['bytes, so that it cannot be read', Uint8Array.of(0x2d, 0x20, 0xe9)],
  ])('is a note change, and no entry change, for its %s', (_name, after) => {
    expect(diff(amr, before, { 'ops.md': after })).toEqual({ entries: [], notes: ['ops.md'] });
  });

  it('is no change for its blank lines', () => {
    expect(diff(amr, before, { 'ops.md': text.replace('- a\n', '- a\n\n') })).toEqual({
      entries: [],
      notes: [],
    });
  });

  it('is a rename, and its entries do not move', () => {
    expect(diff(amr, before, { 'work.md': `${text}- c\n` })).toEqual({
      entries: [[null, 'c']],
      notes: ['ops.md -> work.md'],
    });
  });

  it('shows the prose of a deleted note beside its entries', () => {
    expect(diff(amr, before, {})).toEqual({
      entries: [
        ['a', null],
        ['b', null],
      ],
      notes: ['ops.md'],
    });
  });

  it("is listed when it is no note or an empty one, but never when it is Memdesk's record", () => {
    const after = { 'q.sql': '- 1', 'new.md': '# New\n', '.memdesk/a.json': '{}' };
    expect(diff(amr, {}, after)).toEqual({ entries: [], notes: ['q.sql', 'new.md'] });
  });
});
