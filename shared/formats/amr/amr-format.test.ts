import { describe, expect, it } from 'vitest';
import { amr, editor, entriesOf } from '../testing/files';

const { add, edit, forget, remove, rename } = editor(amr);
const root = '# Memory\n\n- Be brief.\n\n## Index\n- [[ops]]\n';
const drive = { 'MEMORY.md': root, 'ops.md': '# Ops\n\n* Deploy on Tuesday. [mood: calm]\n' };

describe('an Agent Memory Repo', () => {
  it.each(['## Index', '##   INDEX:  ', '### 📚 index', 'Index\n-----'])(
    'has rules above %j and facts under it',
    (heading) => {
      const note = `- Read [[ops]]\n\n${heading}\n- [[ops]] - why\n* **[[a|b]]**\n- 📌 [c](c.md)\n- No wiki\n\n# More\n- Be kind\n`;
      const found = entriesOf(amr, { 'MEMORY.md': note }).map(({ text, kind }) => `${kind}: ${text}`);
      expect(found).toEqual(['rule: Read [[ops]]', 'fact: No wiki', 'rule: Be kind']);
    },
  );

  it('has entries only in Markdown that is not hidden', () => {
    const files = {
      'a.sql': '- x\n',
      '.memdesk/a.md': '- x\n',
      'b/A.MD': '- a [kind: Rule; project: shop]\n',
    };
    expect(entriesOf(amr, files)).toMatchObject([
      { topic: 'b/A', kind: 'rule', scope: 'project', project: 'shop' },
    ]);
  });

  it('adds a rule above the index', () => {
    expect(add(drive, 'Use bun.', { kind: 'rule' })['MEMORY.md']).toBe(
      root.replace('brief.\n', 'brief.\n- Use bun.\n'),
    );
  });

  it("adds in the note's own marker style", () => {
    expect(add(drive, 'New.', { topic: 'OPS' })['ops.md']).toBe(`${drive['ops.md']}* New.\n`);
    expect(add({ 'facts.md': '9) a' }, 'New.')).toEqual({ 'facts.md': '9) a\n10) New.' });
  });

  it("lists a project's new note in the index", () => {
    expect(
      add(drive, 'Use bun.', { kind: 'rule', scope: 'project', project: 'github.com/acme/shop' }),
    ).toEqual({
      ...drive,
      'MEMORY.md': `${root}- [[projects/shop]]\n`,
      'projects/shop.md': '# Shop\n\n- Use bun. [kind: rule; project: github.com/acme/shop]\n',
    });
  });

  it('moves a fact that becomes a rule into the root note, with its unknown keys', () => {
    expect(edit(drive, 'Deploy on Tuesday.', { kind: 'rule' })).toEqual({
      'MEMORY.md': root.replace('brief.\n', 'brief.\n- Deploy on Tuesday. [mood: calm]\n'),
      'ops.md': '# Ops\n',
    });
  });

  it('forgets an entry with its nested bullets', () => {
    expect(forget({ 'a.md': '- a\n  - b\n- c\n' }, 'a\n- b')).toEqual({ 'a.md': '- c\n' });
  });

  it('takes a deleted note out of the index', () => {
    expect(remove(drive, 'ops.md')).toEqual({ 'MEMORY.md': '# Memory\n\n- Be brief.\n\n## Index\n' });
  });

  it('updates every link to a renamed note, outside code', () => {
    const linking = (name: string) =>
      `See [[${name}#a]], [[${name}|b]], [c](${name}.md) and \`[[ops]]\`.\n\n    [[ops]]\n`;
    expect(rename({ ...drive, 'a.md': linking('ops') }, 'ops.md', 'work/run.md')).toEqual({
      'MEMORY.md': root.replace('ops', 'work/run'),
      'a.md': linking('work/run'),
      'work/run.md': drive['ops.md'],
    });
  });
});
