import { expect, test } from 'vitest';
import { matchingActions } from './matching-actions';

const action = (label: string, more = {}) => ({
  id: label,
  label,
  group: 'Import and export',
  run() {},
  ...more,
});

test('the action that a search names comes first, and one that cannot run is left out', () => {
  const actions = [
    action('Import and export', { minor: true }),
    action('Import…'),
    action('Export these…', { enabled: false }),
    action('Export…'),
  ];
  expect(matchingActions(actions, 'export').map(({ label }) => label)).toEqual([
    'Export…',
    'Import…',
    'Import and export',
  ]);
});
