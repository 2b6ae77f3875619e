import fs from 'node:fs';
import path from 'node:path';
import { expect, expectAccessible, test } from './fixtures';

test('a drive is renamed, limited, removed and brought back, and the switches hold', async ({
  machine,
  open,
}) => {
  const folder = await machine.drive('work', {
    'MEMORY.md': '# Memory\n\n- Use bun.\n\n## Index\n- [[gone]]\n',
  });
  const { page, call } = await open({ route: '/settings' });
  const drives = async () => (await call('drives.list')).drives;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const type = async (text: string) => {
    await page.getByRole('dialog').getByRole('textbox').first().fill(text);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
  };

  await expect(page.getByRole('group', { name: 'work' })).toContainText(folder);
  await expect(page.getByRole('group', { name: 'work' }).getByRole('listitem')).toContainText('gone');
  await button('Rename').click();
  await type('acme');
  await page.getByRole('group', { name: 'acme' }).getByRole('combobox').selectOption('Never');
  await button('Limit').click();
  await type('github.com/acme');
  const settled = [{ name: 'acme', writes: 'off', appliesTo: ['github.com/acme'] }];
  await expect.poll(drives).toMatchObject(settled);
  await expectAccessible(page);

  await button('Remove').click();
  await expect(page.getByText('No drive yet')).toBeVisible();
  expect(fs.existsSync(path.join(folder, 'MEMORY.md'))).toBe(true);
  await button('Undo').click();
  await expect.poll(drives).toMatchObject(settled);

  await button('Remove github.com/acme').click();
  await expect(page.getByText('Every project on this machine.')).toBeVisible();

  await button('New drive').click();
  await type('personal');
  await expect(page.getByRole('group', { name: 'personal' })).toContainText('git repository');

  await page.getByRole('switch', { name: 'Recall' }).click();
  await page.getByRole('group', { name: 'On this page' }).getByRole('button', { name: 'Appearance' }).click();
  await expect(page.getByRole('region', { name: 'Appearance' })).toBeInViewport();
  await page.getByRole('combobox', { name: 'Theme' }).selectOption('Dark');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await call('settings.get')).toMatchObject({ theme: 'dark', recall: false, learning: true });

  fs.renameSync(folder, `${folder}-unplugged`);
  await expect(page.getByRole('group', { name: 'acme' })).toContainText('Unavailable');
});
