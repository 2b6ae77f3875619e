import fs from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { installFakeGh } from '../electron/engine/features/link/testing/fake-gh';
import { account, serveRepository } from '../electron/engine/features/sync/testing/git-server';
import { pathSlug } from '../shared/model/agents/slug-folders';
import { commitAll, expect, expectAccessible, git, readText, test, writeFiles } from './fixtures';
import type { Machine } from './support/machine';

/** Clones `owner/name`, with what Claude Code leaves there. Returns the folder of its memory. */
function project(machine: Machine, repository: string, memory: Record<string, string> = {}) {
  const folder = commitAll(machine.folder(`code/${repository}`, { 'README.md': `# ${repository}\n` }));
  git(folder, 'remote', 'add', 'origin', `https://example.com/${repository}`);
  const ofClaude = path.join(machine.home, '.claude/projects', pathSlug(folder));
  writeFiles(ofClaude, { 'first.jsonl': `${JSON.stringify({ type: 'user', cwd: folder })}\n` });
  return writeFiles(path.join(ofClaude, 'memory'), memory);
}

const rule = (text: string) => ({
  'MEMORY.md': `- [Checks](feedback_checks.md) — ${text}\n`,
  'feedback_checks.md': `---\nname: Checks\ndescription: ${text}\ntype: feedback\n---\n\n${text}\n`,
});
const everythingOn = (bare: string) =>
  git(bare, 'for-each-ref') + git(bare, 'cat-file', '--batch-all-objects', '--batch');
const syncState = (page: Page) => page.getByRole('group', { name: 'Sync' });

async function editEntry(page: Page, words: string, text: string) {
  await page.getByRole('grid').getByText(words).dblclick();
  await page.getByRole('grid').getByRole('textbox').first().fill(text);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeVisible();
}

test('two homes are linked, and a Claude Code rule that was edited on both is resolved @browser', async ({
  machine: laptop,
  addMachine,
  open,
}) => {
  test.slow();
  const desktop = addMachine('desktop');
  const bare = laptop.bareRemote();
  const onLaptop = project(laptop, 'ada/shop', rule('Run the linter before every commit.'));
  project(laptop, 'acme/ledger', { 'MEMORY.md': '- The ledger closes on Fridays.\n' });
  const onDesktop = project(desktop, 'ada/shop');

  const { page: first } = await open();
  await first.getByRole('button', { name: /Link your machines/ }).click();
  await first.keyboard.type(bare);
  await first.keyboard.press('Enter');
  await first.getByRole('checkbox', { name: 'example.com/acme' }).press('Space');
  await first.getByRole('button', { name: /example.com\/acme/ }).press('Enter');
  await expect(first.getByRole('checkbox', { name: 'ledger-claude' })).not.toBeChecked();
  await expectAccessible(first);
  expect(everythingOn(bare)).toBe('');
  await first.getByRole('button', { name: 'Link', exact: true }).click();
  await expect(syncState(first)).toContainText('Synced');

  const { page: second } = await open({ machine: desktop });
  await expect(second.getByRole('heading', { name: 'Welcome' })).toBeVisible();
  await second.keyboard.press('ControlOrMeta+k');
  await second.keyboard.type('link your');
  await expect(second.getByRole('option')).toHaveCount(1);
  await second.keyboard.press('Enter');
  await second.getByRole('textbox', { name: 'Address' }).fill(bare);
  await second.keyboard.press('Enter');
  const writes = second.getByRole('region', { name: 'Written into your agents’ folders' });
  await writes.getByRole('button', { name: /shop-claude/ }).click();
  await writes.getByRole('button', { name: /feedback_checks.md/ }).click();
  await expect(writes).toContainText('Run the linter before every commit.');
  expect(fs.existsSync(path.join(onDesktop, 'MEMORY.md'))).toBe(false);
  await second.getByRole('button', { name: 'Link', exact: true }).click();
  await expect(syncState(second)).toContainText('Synced');

  // With the remote away, neither edit can reach the other machine before that has made its own.
  fs.renameSync(bare, `${bare}.away`);
  await editEntry(first, 'Run the linter', 'Run the tests before every commit.');
  await editEntry(second, 'Run the linter', 'Run the linter before every push.');
  fs.renameSync(`${bare}.away`, bare);
  await laptop.json(['sync']);
  await syncState(second).getByRole('button', { name: 'Sync now' }).click();
  await syncState(second).getByRole('button', { name: '1 conflict' }).click();
  await second.getByRole('button', { name: 'Resolve', exact: true }).click();
  const resolved = 'Run the tests and the linter before every push.';
  await second.getByRole('textbox', { name: 'Result' }).fill(resolved);
  await second.keyboard.press('ControlOrMeta+Enter');
  await expect(second.getByRole('heading', { name: 'No conflicts' })).toBeVisible();
  await syncState(second).getByRole('button', { name: 'Sync now' }).click();
  await expect(syncState(second)).toContainText('Synced');
  await syncState(first).getByRole('button', { name: 'Sync now' }).click();
  await expect(first.getByRole('grid')).toContainText(resolved);

  for (const memory of [onLaptop, onDesktop]) {
    expect(readText(memory, 'feedback_checks.md')).toBe(rule(resolved)['feedback_checks.md']);
    expect(readText(memory, 'MEMORY.md')).toBe(`- [${resolved}](feedback_checks.md)\n`);
  }
  expect(everythingOn(bare)).not.toMatch(/acme|ledger/i);
});

test('an empty machine signs in, edits absent projects, answers the link’s questions and unlinks @browser', async ({
  machine: laptop,
  addMachine,
  open,
}) => {
  test.slow();
  const desktop = addMachine('desktop');
  const bare = laptop.bareRemote();
  const server = await serveRepository(bare);
  const blog = project(laptop, 'ada/blog', rule('Never publish on Fridays.'));
  project(laptop, 'ada/shop', { 'MEMORY.md': '- The cart is in Redis.\n' });
  await laptop.json(['link', bare]);

  const { page } = await open({ machine: desktop });
  const dialog = page.getByRole('dialog', { name: 'Sync', exact: true });
  await page.getByRole('button', { name: /Link your machines/ }).click();
  await page.getByRole('textbox', { name: 'Address' }).fill(server.url);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText(/sign/i);
  await page.getByLabel('Token').fill(account.token);
  await page.getByLabel('User name').fill(account.username);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Link', exact: true }).click();
  await page.getByRole('group', { name: 'Projects' }).getByRole('link', { name: /^blog/ }).click();
  await page.getByRole('button', { name: 'Browse and edit' }).click();
  await editEntry(page, 'Never publish', 'Never publish on Mondays.');

  const shop = project(desktop, 'ada/shop');
  await syncState(page).getByRole('button', { name: 'Sync now' }).click();
  await syncState(page).getByRole('button', { name: 'Needs your yes' }).click();
  await dialog.getByRole('button', { name: 'Look first…' }).click();
  await expect(page.getByRole('region', { name: 'Written into your agents’ folders' })).toContainText(
    '1 file',
  );
  expect(fs.readdirSync(shop)).toEqual([]);
  await page.getByRole('button', { name: 'Write and sync' }).click();
  await expect(dialog).toContainText('1 drive recently moved');
  expect(readText(shop, 'MEMORY.md')).toContain('Redis');
  await dialog.getByRole('button', { name: 'Close' }).click();

  const facts = '- Bolts are metric.\n- Nuts are brass.\n- Washers are steel.\n';
  const tool = project(desktop, 'bo/tool', { 'MEMORY.md': facts });
  await syncState(page).getByRole('button', { name: 'Sync now' }).click();
  await syncState(page).getByRole('button', { name: '1 new owner' }).click();
  expect(everythingOn(bare)).not.toContain('tool');
  await dialog.getByRole('button', { name: 'Decide…' }).click();
  await page.getByRole('checkbox', { name: 'example.com/bo' }).click();
  await page.getByRole('button', { name: 'Save and sync' }).click();
  await expect.poll(() => everythingOn(bare)).toContain('Bolts are metric.');
  await expect(dialog.getByRole('heading', { level: 3 })).toHaveText('3 drives, linked on 2 machines');

  writeFiles(tool, { 'MEMORY.md': '- Bolts are metric.\n' });
  await dialog.getByRole('button', { name: 'Sync now' }).click();
  await expect(dialog).toContainText('2 of its 3 entries were removed outside Memdesk');
  await expect(dialog).toContainText('Nuts are brass.');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Put them back' }).click();
  await expect(dialog.getByText('Synced', { exact: true })).toBeVisible();
  await laptop.json(['sync']);
  expect(readText(blog, 'feedback_checks.md')).toContain('Mondays');

  server.stop();
  await dialog.getByRole('button', { name: 'Sync now' }).click();
  await expect(dialog.getByRole('alert')).toHaveCount(1);
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('group', { name: 'Machines' })).toContainText(/desktop.*This machine.*laptop/);
  await page.getByRole('button', { name: 'Unlink…' }).click();
  await page.getByRole('button', { name: 'Unlink', exact: true }).click();
  await expect(syncState(page)).toContainText('Local only');
  expect(readText(tool, 'MEMORY.md')).toBe(facts);
});

test('gh creates the repository, and a public one needs a yes @browser', async ({ machine, open }) => {
  test.skip(process.platform === 'win32', 'The stand-in for gh is a shell script.');
  const bare = machine.bareRemote();
  await machine.drive('personal', { 'ops.md': '- Backups run at night.\n' });
  const url = installFakeGh(machine, bare);
  const { page } = await open();
  await syncState(page).getByRole('button', { name: 'Local only' }).click();
  await page.getByRole('button', { name: 'Link your machines…' }).click();
  await page.getByRole('button', { name: 'Create it' }).click();
  await expect(page.getByRole('textbox', { name: 'Address' })).toHaveValue(url);

  machine.folder('bin', { 'ada/agent-memory': '{"isPrivate":false}' });
  await page.getByRole('button', { name: 'Continue' }).click();
  const link = page.getByRole('button', { name: 'Link', exact: true });
  await expect(link).toBeDisabled();
  await page.getByRole('checkbox', { name: 'Use this public repository anyway' }).click();
  await link.click();
  await expect(page.getByRole('dialog').getByText('Synced', { exact: true })).toBeVisible();
  expect(everythingOn(bare)).toContain('Backups run at night.');
});
