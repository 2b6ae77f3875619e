import { expect, expectAccessible, git, readText, test } from './fixtures';

const facts = (count: number) =>
  Array.from({ length: count }, (_, index) => `- Server ${index} is ${index % 2 ? 'blue' : 'green'}.\n`).join(
    '',
  );

test('any operation is undone beside its diff, around later work', async ({ machine, open }) => {
  const folder = await machine.drive('work', { 'servers.md': '# Servers\n\n' });
  const { page, call } = await open({ route: '/history' });
  const list = async () => (await call('entries.list', { drive: 'work' })).entries;
  const operations = page.getByRole('listbox', { name: 'Operations' }).getByRole('option');
  const detail = page.getByRole('region', { name: 'Details' });
  await expect(operations).toHaveCount(1);

  const base = readText(folder, 'servers.md');
  await call('notes.save', { drive: 'work', file: 'servers.md', base, text: base + facts(60) });
  const [adding] = (await call('history.list')).operations;
  await call('entries.edit', { id: (await list())[7].id, patch: { text: 'Server 7 is retired.' } });
  await expect(operations).toHaveCount(3);
  await operations.first().click();
  await expect(operations.first()).toContainText('You · work');
  await expect(detail.locator('ins')).toHaveText('retired');

  await page.evaluate((id) => (location.hash = `/history?drive=work&operation=${id}`), adding.id);
  await expect(detail).toContainText('1–25 of 60 changes');
  await page.keyboard.press(']');
  await page.keyboard.press(']');
  await expect(detail).toContainText('51–60 of 60 changes');
  await expect(detail.locator('.diff')).toHaveCount(10);

  await page.keyboard.press('u');
  await expect(detail.getByRole('alert')).toContainText('Server 7');
  await expectAccessible(page);
  await detail.getByRole('button', { name: 'Undo the rest' }).click();
  await expect(operations).toHaveCount(4);
  await expect(operations.nth(2)).toContainText('Undone');
  expect(await list()).toMatchObject([{ text: 'Server 7 is retired.' }]);
  expect(git(folder, 'status', '--porcelain')).toBe('');
});

test('forgotten entries are searched and restored in bulk, but never those that the search hides', async ({
  machine,
  open,
}) => {
  const folder = await machine.drive('work', { 'servers.md': facts(300) });
  const { page, call } = await open({ route: '/forgotten' });
  await expect(page.getByText('Nothing has been forgotten')).toBeVisible();
  const { entries } = await call('entries.list', { drive: 'work' });
  await call('entries.forget', { ids: entries.map(({ id }) => id) });
  const header = page.locator('.screen-header');
  const bar = page.getByRole('toolbar', { name: 'Selection' });
  await expect(header).toContainText('300 entries');

  await page.keyboard.press('ControlOrMeta+a');
  await expect(bar).toContainText('300 selected');
  expect(await page.getByRole('listbox').getByRole('option').count()).toBeLessThan(100);
  await expectAccessible(page);

  await page.keyboard.press('/');
  await page.keyboard.type('blue');
  await expect(header).toContainText('150 entries');
  await expect(bar).toBeHidden();
  await page.keyboard.press('Enter');
  await page.keyboard.press('ControlOrMeta+a');
  await bar.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('Restored 150 entries')).toBeVisible();
  await expect(page.getByText('Nothing forgotten matches')).toBeVisible();
  expect(readText(folder, 'servers.md').match(/blue|green/g)).toEqual(Array(150).fill('blue'));

  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(async () => (await call('entries.list', { drive: 'work' })).entries).toEqual([]);
});
