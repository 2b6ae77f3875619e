import { expect, test } from 'vitest';
import { relativeDate } from './dates';

const now = new Date(2026, 5, 15, 12);
const ago = (minutes) => new Date(now.getTime() - minutes * 60_000).toISOString();

test.each([
  [ago(0), 'Just now'],
  [ago(10), '10 min ago'],
  [ago(190), '3 h ago'],
  [ago(25 * 60), 'Yesterday'],
  ['2026-06-15', 'Today'],
  ['2026-03-12', '12 Mar'],
  ['2024-03-12', '12 Mar 2024'],
  ['no date', 'no date'],
])('%s reads as %s', (value, label) => {
  expect(relativeDate(value, now)).toBe(label);
});
