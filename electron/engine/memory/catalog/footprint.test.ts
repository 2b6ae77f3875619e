import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { testMachine } from '@engine/testing/machine';
import { writeFiles } from '../../../testing/folders';
import { takeFootprint } from './footprint';

const later = () => Date.now() + 10_000;

function project() {
  const root = path.join(testMachine().home, 'shop');
  writeFiles(root, { 'AGENTS.md': '- Be brief.\n', '.claude/rules/style.md': '- Use tabs.\n' });
  fs.symlinkSync('gone.md', path.join(root, 'GEMINI.md'));
  const at = (name) => path.join(root, name);
  const contents = ['AGENTS.md', 'GEMINI.md', '.claude/rules', '.cursor/rules/a.mdc'].map(at);
  return { root, at, inputs: { contents, presences: [at('.git')] } };
}

test.each([
  ['a file is edited', ({ at }) => fs.appendFileSync(at('AGENTS.md'), '- More.\n')],
  ['a file is deleted', ({ at }) => fs.rmSync(at('AGENTS.md'))],
  ['a missing folder appears', ({ root }) => writeFiles(root, { '.cursor/rules/a.mdc': '' })],
  ['the target of a link appears', ({ root }) => writeFiles(root, { 'gone.md': '' })],
  ['a repository is started', ({ at }) => fs.mkdirSync(at('.git'))],
  [
    'a folder on the way is moved out and linked back',
    ({ at }) => {
      fs.renameSync(at('.claude'), at('../elsewhere'));
      fs.symlinkSync(at('../elsewhere'), at('.claude'));
    },
  ],
])('a footprint ignores other files, and stops holding when %s', async (_, change) => {
  const made = project();
  const holds = takeFootprint(made.inputs, later());
  writeFiles(made.root, { 'code.ts': '', '.claude/history.jsonl': '' });
  // Once a folder has settled, its stamp stands for the names that it lacks.
  await sleep(30);
  expect([holds(), holds()]).toEqual([true, true]);
  change(made);
  expect(holds()).toBe(false);
});

test('there is no footprint of files that changed while they were read', () => {
  const startedAt = Date.now();
  expect(takeFootprint(project().inputs, startedAt)).toBeNull();
});
