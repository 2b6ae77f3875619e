import { expect, expectAccessible, readText, test } from './fixtures';
import { expectCursorOn, row, withRules } from './support/table';

test('the palette, the context menu and the shortcut sheet offer the same actions', async ({
  machine,
  open,
}) => {
  await machine.drive('personal', {
    ...withRules(['Answer briefly.']),
    'deploys.md': '- Staging resets on Monday.\n- The VPN profile is eu-2.\n',
  });
  const work = await machine.drive('work');
  const { page } = await open();
  await expectCursorOn(page, 'Answer');
  const choose = async (typed: string, option: RegExp) => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('combobox', { name: 'Search actions and memory' }).fill(typed);
    await expect(page.getByRole('option', { selected: true })).toHaveText(option);
    await page.keyboard.press('Enter');
  };

  await choose('vpn', /The VPN profile/);
  await expect(page.getByRole('heading', { name: 'Facts', level: 1 })).toBeVisible();
  await expectCursorOn(page, 'VPN');
  await choose('pause', /Pause/);
  await expect(row(page, 'VPN')).toContainText('Paused');

  await row(page, 'Staging').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Move…' }).click();
  const dialog = page.getByRole('dialog', { name: 'Move 1 fact' });
  await dialog.getByRole('combobox', { name: 'Drive' }).click();
  await page.getByRole('option', { name: 'work' }).click();
  await dialog.getByRole('combobox', { name: 'Note' }).click();
  await page.getByPlaceholder('Find, or name a new one').fill('servers');
  await page.keyboard.press('Enter');
  await dialog.getByRole('button', { name: 'Move' }).click();
  await expect(page.getByText('Moved 1 fact to servers in work')).toBeVisible();
  expect(readText(work, 'servers.md')).toContain('Staging resets on Monday.');

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Move…');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+k');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await choose('dark', /dark theme/);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
