import { expect, expectAccessible, test } from './fixtures';

test('the inspector tells a rule that was ignored from one that never arrived', async ({ machine, open }) => {
  await machine.drive('personal');
  const hook = (agent: string, session: string, event: object) =>
    machine.run(['hook', agent], {
      input: JSON.stringify({ ...event, session_id: session, cwd: machine.work }),
    });
  const start = { hook_event_name: 'SessionStart', source: 'startup' };
  const correction = { hook_event_name: 'UserPromptSubmit', prompt: 'No, always use pnpm instead of npm.' };
  await hook('codex', 'early', start);
  await machine.json(['remember', 'Always use pnpm, not npm.']);
  await hook('codex', 'early', correction);
  await hook('claude', 'late', start);
  await hook('claude', 'late', correction);

  const { page } = await open({ route: '/rules' });
  await page.getByRole('row', { name: /Always use pnpm/ }).click();
  const section = page
    .locator('section', { has: page.getByRole('heading', { name: 'Said again in 2 sessions' }) })
    .last();
  await expect(section.getByRole('listitem')).toHaveText([
    /Claude Code.*Had the rule/,
    /Codex.*Did not have it/,
  ]);
  await expect(section).toContainText('The agent had been given this rule.');
  await expectAccessible(page);
});
