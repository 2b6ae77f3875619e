import { describe, expect, it } from 'vitest';
import { finder } from './testing/sources';

const facts = [
  'Kafka offsets are reset with the broker admin role.',
  'The changelog file is generated, so a manual change is lost.',
  'Dark mode colours come from theme/tokens.json.',
];
const others = Array.from(
  { length: 5000 },
  (_, index) => `Service s${index} writes a file to bucket b${index % 50}.`,
);

describe.each([
  ['three facts', facts],
  ['thousands of facts', [...others, ...facts]],
])('among %s', (_size, texts) => {
  const find = finder(texts, 'relevant');

  it('gives the fact about the subject of a prompt', () => {
    expect(find('can you see why kafka is slow?')).toEqual([facts[0]]);
    expect(find('the badge has the wrong colour in dark mode')).toEqual([facts[2]]);
  });

  it.each(['change the name of this file', 'ok, go on', 'is it the one?', ''])(
    'is silent for "%s"',
    (prompt) => {
      expect(find(prompt)).toEqual([]);
    },
  );

  it('reads the request on either side of a huge paste', () => {
    const paste = 'at Object.run (node:internal/main:12:3)\n'.repeat(25_000);
    expect(find(`Reset the kafka offsets.\n${paste}`)).toEqual([facts[0]]);
    expect(find(`${paste}\nReset the kafka offsets.`)).toEqual([facts[0]]);
  });

  it('is not drowned by a paste of words that no fact has', () => {
    const paste = Array.from({ length: 400 }, (_, index) => `req${index}x failed`).join('\n');
    expect(find(`Reset the kafka offsets.\n${paste}`)).toEqual([facts[0]]);
  });
});

it('needs more than a stray word from a long prompt', () => {
  const prompt = `Draft a poem about autumn, harbours, lanterns, violins, orchards, glaciers, sparrows, meadows,
    thunder, candles, rivers, cathedrals, wolves, tulips, comets and a broker`;
  expect(finder(facts, 'relevant')(prompt)).toEqual([]);
});

it('works in Chinese', () => {
  const find = finder(['数据库迁移前必须备份', '前端代码使用两个空格缩进'], 'relevant');
  expect(find('帮我写一个数据库迁移')).toEqual(['数据库迁移前必须备份']);
  expect(find('帮我解释一下这段代码的作用')).toEqual([]);
});
