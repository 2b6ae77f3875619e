import { describe, expect, it } from 'vitest';
import { amr, entriesOf } from '../formats/testing/files';
import { findContradictions } from './contradictions';

function found(ours: string[], theirs: string[]): string[][] {
  const rules = (items: string[]) =>
    entriesOf(amr, { 'MEMORY.md': items.map((item) => `- ${item}\n`).join('') });
  return findContradictions(rules(ours), rules(theirs)).map((pair) => pair.map(({ text }) => text));
}

describe('findContradictions', () => {
  it('finds rules that cannot both hold, from either side', () => {
    expect(found(['Write short commits', 'Use npm'], ['Use pnpm, not npm'])).toEqual([
      ['Use npm', 'Use pnpm, not npm'],
    ]);
    expect(found(['Use pnpm, not npm'], ['Use npm'])).toEqual([['Use pnpm, not npm', 'Use npm']]);
  });

  it.each(['project: github.com/acme/shop', 'kind: fact', 'paused: true'])(
    'leaves alone one with %s',
    (metadata) => {
      expect(found([`Use npm [${metadata}]`], ['Use pnpm, not npm'])).toEqual([]);
    },
  );

  it('leaves alone what one side already held together', () => {
    expect(found(['Use npm', 'Use pnpm, not npm'], ['Use npm'])).toEqual([]);
  });
});
