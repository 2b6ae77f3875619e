import { expect, test } from 'vitest';
import { keepBoth } from './keep-both';

test('both wordings of a line stay, and so does a change that only one side made', () => {
  const base = '- Port 80\n- Middle\n- Last\n';
  const disk = '- Port 81\n- Middle\n- Last, from disk\n';
  const draft = '- Port 82\n- Middle\n- Last\n';
  expect(keepBoth(base, disk, draft)).toBe('- Port 81\n- Port 82\n- Middle\n- Last, from disk\n');
});

test('a line that one side deleted and the other changed stays in its changed form', () => {
  expect(keepBoth('a\nb\nc\n', 'a\nc\n', 'a\nB\nc\n')).toBe('a\nB\nc\n');
});
