import fs from 'node:fs';
import path from 'node:path';
import { commitAll, expect, expectAccessible, readText, test, writeFiles } from './fixtures';
import type { Machine } from './support/machine';

/** A project that Claude Code has worked in, and its memory folder. */
function project(machine: Machine, name: string, files: Record<string, string>, memory: string) {
  const folder = commitAll(
    writeFiles(path.join(machine.home, 'code', name), { 'README.md': name, ...files }),
  );
  const store = writeFiles(
    path.join(machine.home, '.claude/projects', folder.replace(/[^A-Za-z0-9]/g, '-')),
    {
      'session.jsonl': `${JSON.stringify({ type: 'user', cwd: folder })}\n`,
      'memory/MEMORY.md': memory,
    },
  );
  return { folder, memory: path.join(store, 'memory') };
}

test('Add all leads to a project’s page, where each finding is previewed, mended and undone', async ({
  machine,
  open,
}) => {
  writeFiles(machine.home, { '.gemini/settings.json': '{}' });
  const ports = Array.from({ length: 210 }, (_, n) => `- Service ${n} listens on port ${3000 + n}.\n`);
  const index = `# Memory\n\n- Use pnpm for installs.\n\n## Ports\n\n${ports.join('')}`;
  const instructions = '# Shop\n\n- Use npm for installs.\n- Never edit a published migration.\n';
  const shop = project(machine, 'shop', { 'CLAUDE.md': instructions }, index);
  const { page } = await open();
  const dialog = page.getByRole('dialog');

  await page.getByRole('button', { name: 'Add all 2' }).click();
  const steps = page.getByRole('region', { name: 'Worth doing first' });
  await expect(steps.getByRole('listitem')).toHaveText([/Settle/, /Preview the move/, /Share them/]);
  await expectAccessible(page);
  for (const name of [/^Facts/, /^Rules/]) await page.getByRole('link', { name }).click();
  await steps.getByRole('link', { name: 'shop' }).first().click();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('shop');
  await expect(page.getByText('~/code/shop')).toBeVisible();
  const claude = page.getByRole('button', { name: /^Claude Code about/ });
  await expect(claude).toContainText('16 lines cut');
  await expect(page.getByRole('row', { name: /^CLAUDE\.md/ }).getByRole('cell')).toHaveText([
    /Always/,
    /Not given/,
  ]);
  await expectAccessible(page);
  await claude.click();
  await expect(page.getByRole('rowheader')).toHaveText([/^CLAUDE\.md/, /MEMORY\.md/]);

  await page.getByRole('button', { name: 'Settle' }).click();
  await dialog.getByRole('radio', { name: /pnpm/ }).check();
  await expect(dialog.getByRole('group', { name: 'What changes' })).toContainText('pnpm');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Settle' }).click();
  await expect(dialog).toBeHidden();
  expect(readText(shop.folder, 'CLAUDE.md')).toBe(instructions.replace('npm', 'pnpm'));

  await page.getByRole('button', { name: 'Preview the move' }).click();
  await dialog.getByRole('button', { name: 'Move them' }).click();
  await expect(claude).not.toContainText('cut');
  expect(readText(shop.memory, 'ports.md')).toContain(ports.join(''));
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(claude).toContainText('16 lines cut');
  expect(readText(shop.memory, 'MEMORY.md')).toBe(index);

  const gemini = page.getByRole('button', { name: /^Gemini CLI/ });
  await page.getByRole('button', { name: 'Share them' }).click();
  await dialog.getByRole('button', { name: 'Share', exact: true }).click();
  await expect(gemini).toContainText('2 files');
  expect(readText(shop.folder, 'GEMINI.md')).toBe('@./CLAUDE.md\n');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(gemini).toContainText('is told nothing');
  expect(fs.existsSync(path.join(shop.folder, 'GEMINI.md'))).toBe(false);
});

test('the sidebar lists a few of many projects, and what they repeat becomes one rule @browser', async ({
  machine,
  open,
}) => {
  for (const name of ['api', 'blog', 'cart', 'docs', 'mail', 'shop', 'wiki'])
    project(machine, name, {}, '- Never add a summary at the end of an answer.\n');
  const { page, call } = await open();
  await call('drives.addAll');
  const sidebar = page.getByRole('navigation').getByRole('group', { name: 'Projects' });
  await sidebar.getByRole('link', { name: '2 more' }).click();
  await page.getByRole('searchbox').fill('blog');
  await page.getByRole('main').getByRole('link', { name: /^blog/ }).click();
  await expect(sidebar.getByRole('link', { name: /^blog/ })).toHaveAttribute('aria-current', 'page');
  await page.getByRole('link', { name: 'Entries' }).click();
  await expect(page.getByRole('grid').getByRole('rowgroup').getByRole('row')).toHaveText([/blog-claude/]);

  await sidebar.getByRole('link', { name: 'Everywhere' }).click();
  await page.getByRole('button', { name: 'Make one rule' }).click();
  await page.getByRole('button', { name: 'Make the rule' }).click();
  await expect(page.getByRole('row', { name: /^personal 1 rule/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Make one rule' })).toBeHidden();
});
