import { expect, it } from 'vitest';
import { finder } from './testing/sources';

const texts = ['Deploy on Fridays', 'The deployment needs a token', 'Rotate the token'];
const find = finder(texts, 'typing');

it('needs every word, in any order, from its first letter', () => {
  expect(find('tok d')).toEqual([texts[1]]);
  expect(find('r')).toEqual([texts[2]]);
  expect(find('token fridays')).toEqual([]);
});

it('finds stop words', () => {
  expect(find('the').sort()).toEqual([texts[2], texts[1]]);
});

it('keeps every row until a word is typed', () => {
  expect(find(' .')).toEqual(texts);
});

it('puts a whole word before a longer one', () => {
  expect(finder(['portal', 'port'], 'typing')('port')).toEqual(['port', 'portal']);
});

it('needs the characters of a Chinese word together', () => {
  expect(finder(['数据库', '据说数量和库存'], 'typing')('数据库')).toEqual(['数据库']);
});

it('only narrows, so that no row goes and comes back within a word', () => {
  const rows =
    `run running ran study studies deploy deployed configure configuration cache caching stop stopped
    build built general generate organize happy max_retries maxRetries 数据库`.split(/\s+/);
  const findRows = finder(rows, 'typing');
  for (const query of [...rows, 'deploying', 'deployments', 'studying', 'organizations', 'happiness']) {
    for (let length = 1; length < query.length; length++) {
      const [before, after] = [query.slice(0, length), query.slice(0, length + 1)];
      expect(findRows(before), after).toEqual(expect.arrayContaining(findRows(after)));
    }
  }
  expect(findRows('deployi').sort()).toEqual(['deploy', 'deployed']);
});

it('keeps a Korean row while its syllables are being composed', () => {
  const findRows = finder(['데이터 백업', '배포 확인', '다른 것'], 'typing');
  for (const query of ['ㄷ', '데', '뎅', '데이', '데잍', '데이터', '데이터 ㅂ', '데이터 배', '데이터 백ㅇ']) {
    expect(findRows(query), query).toContain('데이터 백업');
  }
  expect(findRows('호')).toEqual(['배포 확인']);
  expect(findRows('데이터')).toEqual(['데이터 백업']);
});
