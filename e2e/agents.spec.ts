import { expect, expectAccessible, test } from './fixtures';

test('the window shows what an agent would get, what a session got, and an entry’s use', async ({
  machine,
  open,
}) => {
  await machine.drive('personal', {
    'MEMORY.md': '# Memory\n\n- Sign every commit.\n',
    'tools.md': '- Grafana runs on port 3030. <img src=x>\n',
  });
  const hook = async (event: object): Promise<string> => {
    const input = JSON.stringify({ session_id: 'abc123', cwd: machine.work, ...event });
    const { stdout } = await machine.run(['hook', 'claude'], { input });
    return JSON.parse(stdout).hookSpecificOutput.additionalContext;
  };
  const { page, call } = await open({ route: '/agents' });
  const sessions = page.getByRole('region', { name: 'Recent sessions' });
  await expect(sessions).toContainText('None yet');

  await page.getByRole('textbox', { name: 'Prompt' }).fill('open grafana');
  const atStart = await hook({ hook_event_name: 'SessionStart', source: 'startup' });
  const withPrompt = await hook({ hook_event_name: 'UserPromptSubmit', prompt: 'open grafana' });
  const shown = (name: string) => () => page.getByRole('region', { name }).textContent();
  await expect.poll(shown('When a session starts')).toBe(`${atStart}\n`);
  await expect.poll(shown('With this prompt')).toBe(`${withPrompt}\n`);
  await expect(sessions.getByRole('link')).toContainText('1 rule, 1 fact');
  await expectAccessible(page);

  await sessions.getByRole('link').click();
  const dialog = page.getByRole('dialog', { name: 'What Claude Code was given' });
  await expect(dialog).toContainText('Sign every commit.');
  await expectAccessible(page);
  await dialog.getByRole('link', { name: /Grafana/ }).click();
  await expect(page.getByText('Given once')).toBeVisible();
  await page.getByRole('link', { name: /^Claude Code/ }).click();
  await expect(dialog).toBeVisible();
  await page.keyboard.press('Escape');

  await call('settings.set', { recall: false });
  await expect(page.getByText('Nothing, since recall is off.')).toHaveCount(2);
});
