import fc from 'fast-check';
import { expect, it } from 'vitest';
import { matchRanges } from './highlight';

it.each([
  ['Deploy the Deployment', 'depl', ['Deploy', 'Deployment']],
  ['We study it', 'studies', ['study']],
  ['A configuração e o cafe\u0301', 'CAFÉ configuracao', ['configuração', 'cafe\u0301']],
  ['call getUserName now', 'user', ['User']],
  ['call getUserName now', 'getusern', ['getUserName']],
  ['😀 修改数据库后', '数据库', ['数据库']],
  ['修改数据库后', '库', ['库']],
  ['데이터 백업', '데이', ['데이']],
  ['این کلید\u200cها', 'كليد', ['کلید']],
  ['nothing here', 'other', []],
  ['nothing here', ' ', []],
])('marks in "%s" what matches "%s"', (text, query, marked) => {
  expect(matchRanges(text, query).map(([start, end]) => text.slice(start, end))).toEqual(marked);
});

it('gives ordered, separate ranges inside any text', () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), (text) => {
    const edges = matchRanges(text, text).flat();
    expect(edges).toEqual([...new Set(edges)].sort((a, b) => a - b));
    expect(edges.at(-1) ?? 0).toBeLessThanOrEqual(text.length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
