import { describe, expect, it } from 'vitest';
import { amr, claude, entriesOf, type Files } from '../formats/testing/files';
import { matchEntries } from './match-entries';

const list = (...items: string[]): string => items.map((item) => `- ${item}\n`).join('');

function changes(before: Files, after: Files, format = amr): string[] {
  return matchEntries(entriesOf(format, before), entriesOf(format, after))
    .filter((diff) => diff.before?.text !== diff.after?.text)
    .map((diff) => `${diff.before?.text ?? ''} > ${diff.after?.text ?? ''}`.trim());
}

const inNote = (before: string[], after: string[]) =>
  changes({ 'n.md': list(...before) }, { 'n.md': list(...after) });

describe('matchEntries', () => {
  it('takes an entry that replaced another between the same neighbours for its edit', () => {
    expect(inNote(['a', 'Use bun', 'c'], ['a', 'Tabs only', 'c'])).toEqual(['Use bun > Tabs only']);
    expect(inNote(['a', 'Use bun', 'c'], ['a', 'c', 'Tabs only'])).toEqual(['> Tabs only', 'Use bun >']);
  });

  it.each([
    ['source: one', 'source: two'],
    ['added: 2026-01-01', 'added: 2026-02-02'],
  ])('does not when the metadata says otherwise (%s)', (old, current) => {
    expect(inNote([`Use bun [${old}]`], [`Use tabs [${current}]`])).toEqual(['> Use tabs', 'Use bun >']);
  });

  it('tells reworded neighbours apart by their sources', () => {
    expect(inNote(['a [source: 1]', 'b [source: 2]'], ['x [source: 2]', 'y [source: 1]'])).toEqual([
      'b > x',
      'a > y',
    ]);
  });

  it.each([
    ['The cache lives in the build folder', 'The cache lives in the target folder'],
    ['缓存保存在构建目录里面', '缓存保存在目标目录里面'],
  ])('follows an entry that was edited and moved (%s)', (old, current) => {
    const after = { 'a.md': list('x'), 'b.md': list('Other', current) };
    expect(changes({ 'a.md': list(old, 'x') }, after)).toEqual(['> Other', `${old} > ${current}`]);
  });

  it('pairs a repeat with the one in its own note, and then by its metadata', () => {
    const before = entriesOf(amr, { 'a.md': list('r'), 'b.md': list('r [source: 1]', 'r [source: 2]') });
    const [kept] = matchEntries(before, entriesOf(amr, { 'b.md': list('r [source: 2]') }));
    expect(kept!.before).toBe(before[2]);
  });

  it('takes a file that is one entry for the same entry whatever it says', () => {
    const topic = (word: string) => ({
      'a.md': `---\nname: ${word}\noriginSessionId: ${word}\n---\n${word}\n`,
    });
    expect(changes(topic('old'), topic('new'), claude)).toEqual(['old > new']);
  });

  it('pairs a long run of edits to entries that look alike', () => {
    const texts = Array.from({ length: 2000 }, (_, index) => `Service ${index} listens on its own port`);
    const edited = texts.map((text) => `${text} now`);
    expect(inNote(texts, edited)).toEqual(texts.map((text) => `${text} > ${text} now`));
  });
});
