import { describe, expect, it } from 'vitest';
import { encode } from '../formats/encoding';
import { amr, claude, editor, fromBytes, textsOf, type Files } from '../formats/testing/files';
import { merge } from './testing/merge';

/** The lines of a note, with `/` for a line break. */
const note = (lines: string): string => `${lines.replaceAll('/', '\n')}\n`;

function mergeNote(base: string | Uint8Array, ours: string | Uint8Array, theirs: string | Uint8Array) {
  const result = merge(amr, { 'n.md': base }, { 'n.md': ours }, { 'n.md': theirs });
  return { ...result, text: result.files['n.md'] };
}

describe('merging one note', () => {
  it.each([
    ['keeps adds beside their neighbours', '- a/- b', '- x/- a/- b', '- a/- y/- b', '- x/- a/- y/- b'],
    ['keeps an add whose neighbour is forgotten', '- a/- b/- c', '- a/- c', '- a/- b/- y/- c', '- a/- y/- c'],
    ['makes one list of two first adds', '# T', '# T//- x', '# T//- y', '# T//- x/- y'],
    ['keeps the blank line above a list', '# T//- a/- b/- c', '# T//- b/- c', '# T//- a/- c', '# T//- c'],
    ['keeps a loose list loose', '- a//- b', '- a//- b//- x', '- a//- b//- y', '- a//- b//- x//- y'],
    ['keeps an add out of a new section', '- a', '- a//## X/- x', '- a/- y', '- a/- y//## X/- x'],
    ['keeps two new sections', '# T', '# T//## X/- x', '# T//## Y/- y', '# T//## Y/- y//## X/- x'],
    ['shares a section that both began', '# T', '# T//## X/- x', '# T//## X/- y', '# T//## X/- x/- y'],
    ['adds under a reworded heading', '## A/- a', '## B/- a', '## A/- y/- a', '## B/- y/- a'],
    [
      'keeps a new order and an edit',
      '- a/- b/- c',
      '- c/- a/- b',
      '- a/- b/- c [pinned: yes]',
      '- c [pinned: yes]/- a/- b',
    ],
    [
      'follows a section that moved',
      '# A/- a/# B/- b',
      '# B/- b/# A/- a',
      '# A/- a/- x/# B/- b/- y',
      '# B/- b/- y/# A/- a/- x',
    ],
    [
      'stays in its section when a neighbour leaves',
      '# A/- a/# B/- b',
      '# A/# B/- b/- a',
      '# A/- a/- x/# B/- b',
      '# A/- x/# B/- b/- a',
    ],
    ['merges edits to neighbouring lines of prose', 'One./Two.', 'Uno./Two.', 'One./Dos.', 'Uno./Dos.'],
    [
      'keeps prose written between different entries',
      '- a//- b',
      '- a//X.//- b',
      '- a//- b//Y.',
      '- a//X.//- b//Y.',
    ],
    [
      'keeps a new blank line in prose',
      'One./Two./- a',
      'One.//Two./- a',
      'One./Two./- a/- y',
      'One.//Two./- a/- y',
    ],
    [
      'keeps the unknown keys of an edited entry',
      '- a b [k: 1]',
      '- a b c [k: 1]',
      '- a b [k: 2]',
      '- a b c [k: 2]',
    ],
    [
      'tells repeats apart',
      '# A/- r/# B/- r',
      '# A/# B/- r',
      '# A/- r/# B/- r [pinned: yes]',
      '# A/# B/- r [pinned: yes]',
    ],
    ['forgets one repeat when both forgot it', '- r/- r/- a', '- r/- a', '- r/- a/- y', '- r/- a/- y'],
  ])('%s', (_name, base, ours, theirs, expected) => {
    expect(mergeNote(note(base), note(ours), note(theirs))).toMatchObject({
      text: note(expected),
      types: [],
    });
  });

  it('clashes on the same line of prose, and both versions hold every entry', () => {
    const { text, clashes } = mergeNote(note('Old.//- a'), note('Ours.//- a/- x'), note('Theirs.//- a/- y'));
    const [clash] = clashes.filter((found) => found.type === 'note');
    expect([text, clashes.length]).toEqual([note('Ours.//- a/- x/- y'), 1]);
    expect([clash!.base, clash!.ours, clash!.theirs].map((bytes) => fromBytes(bytes!))).toEqual(
      ['Old.//- a', 'Ours.//- a/- x/- y', 'Theirs.//- a/- x/- y'].map(note),
    );
  });

  it('clashes on different prose in one place', () => {
    expect(mergeNote(note('# T'), note('# T//X.'), note('# T//Y.'))).toMatchObject({
      text: note('# T//X.'),
      types: ['note'],
    });
  });

  it('does not let an open fence swallow an add', () => {
    const { files } = mergeNote(note('- a//One.'), note('- a//```/One.'), note('- a//One.//- y'));
    expect(textsOf(amr, files)).toEqual(['a', 'y']);
  });

  it('keeps the encoding, the line endings and a missing final newline', () => {
    const save = (text: string) => encode(text, { charset: 'utf-16be', bom: true });
    expect(mergeNote(save('- a\r\n- é'), save('- a\r\n- é\r\n- x'), save('- a\r\n- é\r\n- y')).text).toEqual(
      save('- a\r\n- é\r\n- x\r\n- y'),
    );
  });

  it('follows a side that saved the note another way', () => {
    expect(mergeNote(note('T./- a'), note('T./- a/- x'), '\ufeffT.\r\n- a\r\n').text).toBe(
      '\ufeffT.\r\n- a\r\n- x\r\n',
    );
  });

  it('does not take an unreadable note for forgotten entries', () => {
    const damaged = Uint8Array.of(0x2d, 0x20, 0xe9, 0x0a);
    expect(mergeNote(note('- a'), note('- a/- x'), damaged)).toMatchObject({
      text: note('- a/- x'),
      types: ['note'],
    });
  });
});

describe('merging a drive', () => {
  const { add, edit, remove, rename } = editor(amr);
  const base: Files = {
    'MEMORY.md': note('## Index/- [[ops]]'),
    'ops.md': note('# Ops//About.//- a one/- b two'),
  };
  const added = add(base, 'c three', { topic: 'ops' });

  it('puts an add and an edit into the note under its new name', () => {
    const renamed = rename(base, 'ops.md', 'work.md');
    const theirs = edit(added, 'a one', { text: 'reworded' });
    expect(merge(amr, base, renamed, theirs)).toMatchObject({
      files: rename(theirs, 'ops.md', 'work.md'),
      types: [],
    });
  });

  it('gives a note that both renamed one name and one index line', () => {
    const ours = rename(base, 'ops.md', 'one.md');
    expect(merge(amr, base, ours, rename(base, 'ops.md', 'two.md')).files).toEqual(ours);
  });

  it('keeps only the add of a deleted note, with its heading and its index line', () => {
    const { files, types } = merge(amr, base, remove(base, 'ops.md'), added);
    expect([files, types]).toEqual([{ ...base, 'ops.md': note('# Ops//- c three') }, []]);
  });

  it('clashes when a deleted note gained prose, and keeps that prose', () => {
    const theirs = { ...base, 'ops.md': note('# Ops//More about.//- a one/- b two') };
    const { files, clashes } = merge(amr, base, remove(base, 'ops.md'), theirs);
    expect(files).toEqual({ ...base, 'ops.md': note('# Ops//More about.') });
    expect(clashes).toMatchObject([{ type: 'note', file: 'ops.md', ours: null }]);
  });

  it('drops a new index line for a note that the other side deleted', () => {
    const unlisted = { ...base, 'MEMORY.md': note('## Index') };
    expect(merge(amr, unlisted, remove(unlisted, 'ops.md'), base).files).toEqual({
      'MEMORY.md': note('## Index'),
    });
  });

  it('makes one note of two whose names differ in case', () => {
    expect(merge(amr, {}, { 'Ops.md': note('- x') }, { 'ops.md': note('- y') }).files).toEqual({
      'Ops.md': note('- x/- y'),
    });
  });

  it('merges other text by lines, and clashes on other bytes', () => {
    const files = (query: string, last: number) => ({
      'q.sql': query,
      'logo.png': Uint8Array.of(0x89, 0xff, last),
    });
    const result = merge(amr, files('a\r\nb\r\n', 0), files('A\r\nb\r\n', 1), files('a\r\nB\r\n', 2));
    expect(result).toMatchObject({
      files: files('A\r\nB\r\n', 1),
      clashes: [{ type: 'note', file: 'logo.png' }],
    });
  });

  it("keeps the front matter that another tool changed beside an edit of Claude's entry", () => {
    const topic = (seen: number, body: string) => ({ 'a.md': note(`---/name: a/seen: ${seen}/---/${body}`) });
    expect(merge(claude, topic(1, 'Old.'), topic(1, 'New.'), topic(2, 'Old.')).files).toEqual(
      topic(2, 'New.'),
    );
  });
});
