import fs from 'node:fs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { commandLine } from '../scripts/lib/project.mjs';
import { expect, expectAccessible, git, readText, test, writeFiles } from './fixtures';

test('an agent proposes, the user edits and saves, and the next session gets it', async ({
  machine,
  open,
}) => {
  const folder = await machine.drive('personal', { 'MEMORY.md': '- Use npm for installs.\n' });
  await machine.json(['drive', 'set', 'personal', '--writes', 'ask']);
  const newSession = async (id: string) => {
    const input = JSON.stringify({ hook_event_name: 'SessionStart', session_id: id, cwd: machine.work });
    return (await machine.run(['hook', 'gemini'], { input })).stdout;
  };
  const { page } = await open({ route: '/review' });
  await expect(page.getByText('Nothing to review')).toBeVisible();

  const agent = new Client({ name: 'claude-code', version: '1' });
  const server = {
    command: process.execPath,
    args: [commandLine, 'mcp'],
    env: machine.env,
    cwd: machine.work,
  };
  await agent.connect(new StdioClientTransport(server));
  await agent.callTool({ name: 'remember', arguments: { text: 'Use pnpm for installs, not npm.' } });
  await agent.close();

  const detail = page.getByRole('region', { name: 'Details' });
  await expect(detail.getByRole('heading')).toHaveText('Replace a rule');
  await expect(detail.locator('ins').first()).toHaveText('pnpm');
  await expect(page.getByRole('link', { name: 'Review' })).toContainText('1');
  expect(await newSession('before')).not.toContain('pnpm');

  await page.keyboard.press('e');
  await detail.getByRole('textbox', { name: 'Text' }).fill('Use pnpm 9 for installs, not npm.');
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText('Nothing to review')).toBeVisible();

  const context = await newSession('after');
  expect(context).toContain('Use pnpm 9 for installs, not npm.');
  expect(context).not.toContain('Use npm for installs.');
  expect(git(folder, 'status', '--porcelain')).toBe('');
});

test('an import and an outside edit are triaged by keyboard, and exported @browser', async ({
  machine,
  open,
}) => {
  const folder = await machine.drive('personal', { 'vpn.md': '- The VPN is eu-2.\n' });
  const { page } = await open({ route: '/settings' });
  const items = page.getByRole('listbox', { name: 'Items to review' }).getByRole('option');

  await page.getByRole('button', { name: 'Import…' }).click();
  const buffer = Buffer.from('- Never use emoji.\n- Always sign commits.\n- Always write tests.\n');
  await page.getByLabel('File').setInputFiles({ name: 'AGENTS.md', mimeType: 'text/markdown', buffer });
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await expect(items).toHaveCount(3);

  await page.keyboard.press('d');
  await expect(items).toHaveCount(2);
  await expect(page.getByText('Discarded 1 item')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(items).toHaveCount(3);
  await page.keyboard.press('ControlOrMeta+a');
  await expect(page.getByRole('toolbar', { name: 'Selection' })).toContainText('3 selected');
  await page.keyboard.press('s');
  await page.getByRole('button', { name: 'Show all of Review' }).click();
  expect(git(folder, 'rev-list', '--count', 'HEAD')).toBe('2');

  writeFiles(folder, { 'vpn.md': '- The VPN is us-1.\n' });
  await page.getByRole('button', { name: 'Revert' }).click();
  await expect(page.getByText('Nothing to review')).toBeVisible();
  expect(readText(folder, 'vpn.md')).toBe('- The VPN is eu-2.\n');

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Export…' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: 'Export' }).click();
  expect(fs.readFileSync(await (await download).path(), 'utf8')).toMatch(/Never use emoji[^]*eu-2/);
});
