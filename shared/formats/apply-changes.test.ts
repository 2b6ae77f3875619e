import { describe, expect, it } from 'vitest';
import type { Change } from '../model/change';
import { entryContent } from '../model/entry';
import { amr, apply, editor, entriesOf, toBytes } from './testing/files';

const { add, edit, find } = editor(amr);
const files = { 'a.md': '- One\r\n- Two\n' };
const failsWith = (code: string) => expect.objectContaining({ code });

describe('applyChanges', () => {
  it('finds an entry that has only shifted', () => {
    const change: Change = { op: 'forget', before: find(files, 'Two') };
    expect(apply(amr, { 'a.md': '- New\n- One\n- Two\n' }, [change])).toEqual({ 'a.md': '- New\n- One\n' });
  });

  it('forgets the very repeat that was meant', () => {
    const repeats = { 'a.md': '# A\n- r\n# B\n- r\n' };
    expect(apply(amr, repeats, [{ op: 'forget', before: entriesOf(amr, repeats)[1]! }])).toEqual({
      'a.md': '# A\n- r\n# B\n',
    });
  });

  it.each<Change>([
    { op: 'forget', before: { ...find(files, 'One'), pinned: true } },
    { op: 'forget', before: { ...find(files, 'One'), file: 'gone.md' } },
    { op: 'write-note', file: 'a.md', before: '- One\n', after: '' },
    { op: 'write-file', file: 'a.md', before: toBytes('- One\n'), after: null },
    { op: 'rename-note', file: 'gone.md', to: 'b.md' },
  ])('refuses a stale $op', (change) => {
    expect(() => apply(amr, files, [change])).toThrow(failsWith('stale'));
  });

  it('saves a note with the line endings that each line had', () => {
    const change: Change = {
      op: 'write-note',
      file: 'a.md',
      before: '- One\n- Two\n',
      after: '- New\n- One\n- Two\n',
    };
    expect(apply(amr, files, [change])).toEqual({ 'a.md': '- New\r\n- One\r\n- Two\n' });
  });

  it('stores 8,192 bytes whole and refuses one more', () => {
    const text = 'é'.repeat(4096);
    expect(find(add(files, text), text).text).toBe(text);
    expect(() => add(files, `${text}!`)).toThrow(failsWith('too-large'));
  });

  it.each([' \n ', 'a\0b', 'a\ud800'])('refuses the text %j', (text) => {
    expect(() => edit(files, 'One', { text })).toThrow(failsWith('invalid'));
  });

  it.each(['../out', '/etc/x', '.git/config', 'a\\b', 'a//b', 'CON', 'a[1]'])(
    'refuses the topic %j',
    (topic) => {
      expect(() => add(files, 'New', { topic })).toThrow(failsWith('invalid'));
    },
  );

  it('never rewrites a note that is not valid text', () => {
    expect(() => add({ 'facts.md': Uint8Array.of(0x2d, 0x20, 0xe9) }, 'New')).toThrow(
      /facts\.md: It is not valid/,
    );
  });

  it('applies several changes to one note at once', () => {
    const changes: Change[] = [
      { op: 'add', content: entryContent({ text: 'Three' }), topic: 'a' },
      { op: 'forget', before: find(files, 'One') },
      { op: 'edit', before: find(files, 'Two'), content: entryContent({ text: '2' }) },
    ];
    expect(apply(amr, files, changes)).toEqual({ 'a.md': '- 2\n- Three\r\n' });
  });
});
