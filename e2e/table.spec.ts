import { expect, expectAccessible, git, readText, snapshotFolder, test, writeFiles } from './fixtures';
import { expectCursorOn, expectRowCount, row, withRules } from './support/table';

const rules = ['Use pnpm for installs.', 'Store timestamps in UTC.', 'Never force-push to a shared branch.'];

test('a rule is corrected in place, and a refused save keeps the draft', async ({ machine, open }) => {
  const drive = await machine.drive('personal', {
    ...withRules(rules),
    'deploys.md': '- Staging resets on Monday.\n',
  });
  const { page } = await open();
  await expect(page.getByRole('heading', { name: 'Rules', level: 1 })).toBeVisible();
  await expectRowCount(page, 3);

  await page.getByRole('searchbox').fill('which zone are the timestamps in?');
  await expect(page.getByText('No rule has every word. 1 similar')).toBeVisible();
  await expect(row(page, 'timestamps').locator('mark')).toHaveText(['timestamps']);
  await expect(page.getByRole('link', { name: 'Find by meaning…' })).toBeVisible();
  await page.getByRole('searchbox').fill('staging');
  await page.getByRole('link', { name: '1 fact matches' }).click();
  await expect(row(page, 'resets on Monday').locator('mark')).toHaveText(['Staging']);
  await page.getByRole('link', { name: /^Rules/ }).click();

  await page.getByRole('button', { name: /of the budget/ }).click();
  await page.getByRole('button', { name: /^Everywhere 3 rules/ }).click();
  await expect(page.getByRole('group', { name: 'Filters in force' })).toContainText('3 rules');
  await expect(page.getByRole('grid')).toBeFocused();

  await row(page, 'Use pnpm').dblclick();
  const text = page.getByRole('textbox', { name: 'Text' });
  await text.fill('long '.repeat(2000));
  await text.press('ControlOrMeta+Enter');
  await expect(page.getByRole('alert')).toContainText(/8,?192/);
  await expect(text).toHaveValue('long '.repeat(2000));
  await expectAccessible(page);

  await text.fill('Use bun for installs.');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expectCursorOn(page, 'Use bun for installs.');
  await expect(page.getByRole('complementary').getByRole('deletion')).toHaveText('pnpm');
  expect(readText(drive, 'MEMORY.md')).toContain('- Use bun for installs.');
  expect(git(drive, 'status', '--porcelain')).toBe('');
});

test('forty of thousands are forgotten in one commit, sparing hidden rows, and undone to the byte', async ({
  machine,
  open,
}) => {
  const facts = Array.from(
    { length: 3000 },
    (_, index) => `- Job ${index} runs on ${index % 75 === 74 ? 'Jenkins' : 'Actions'}.\n`,
  );
  const drive = await machine.drive('personal', { 'jobs.md': facts.join('') });
  const before = snapshotFolder(drive);
  const { page } = await open({ route: '/facts' });
  await expectRowCount(page, 3000);
  await page.keyboard.press('End');
  await expect(page.locator('[aria-rowindex="3001"]')).toBeInViewport();
  expect(await page.getByRole('row').count()).toBeLessThan(100);

  await page.keyboard.press('ControlOrMeta+a');
  const bar = page.getByRole('toolbar', { name: 'Selection' });
  await expect(bar).toContainText('3,000 selected');
  await page.getByRole('searchbox').fill('jenkins');
  await expect(bar).toContainText('40 selected');
  await expect(bar).toContainText('2,960 hidden');
  await bar.getByRole('button', { name: 'Forget' }).click();

  // A toast stays for as long as the pointer is on it.
  await page.getByText('Forgot 40 facts').hover();
  await expect(page.getByRole('heading', { name: 'No facts match' })).toBeVisible();
  expect(readText(drive, 'jobs.md')).toBe(facts.filter((fact) => !fact.includes('Jenkins')).join(''));
  expect(git(drive, 'rev-list', '--count', 'HEAD')).toBe('2');

  await page.getByRole('button', { name: 'Undo' }).click();
  await expectRowCount(page, 40);
  expect(snapshotFolder(drive)).toEqual(before);
  expect(git(drive, 'status', '--porcelain')).toBe('');
});

test('outside edits keep the selection and the draft, and an overtaken draft shows both versions', async ({
  machine,
  open,
}) => {
  const drive = await machine.drive('personal', withRules(rules));
  const { page } = await open();
  await row(page, 'timestamps').getByRole('checkbox').click();
  await row(page, 'Use pnpm').dblclick();
  const text = page.getByRole('textbox', { name: 'Text' });
  await expect(text).toBeFocused();
  await page.keyboard.type(' And for');

  const later = ['Ask before adding a dependency.', rules[0], 'Store all timestamps in UTC.', rules[2]];
  writeFiles(drive, withRules(later));
  await expect(row(page, 'Store all timestamps')).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.type(' scripts.');
  await page.getByRole('button', { name: 'Rule', exact: true }).click();
  await expect(page.getByRole('columnheader', { name: 'Rule' })).toHaveAttribute('aria-sort', 'ascending');
  await expect(text).toHaveValue('Use pnpm for installs. And for scripts.');

  writeFiles(drive, withRules(later.map((rule) => rule.replace('pnpm', 'yarn'))));
  await expect(page.getByRole('group', { name: 'As it is now' })).toContainText('Use yarn for installs.');
  await expect(page.getByRole('group', { name: 'Your draft' })).toContainText('And for scripts.');
  await expect(page.getByRole('button', { name: 'Save', exact: true })).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Save my changes' }).click();
  await expect(row(page, 'And for scripts.')).toBeVisible();
  expect(readText(drive, 'MEMORY.md')).not.toContain('yarn');
  expect(readText(drive, 'MEMORY.md')).toContain('Ask before adding a dependency.');
});

test('hostile text stays text, and what is invisible is shown', async ({ machine, open }) => {
  const markup = 'Show <img src=x onerror=alert(1)> and ![x](/tracker.png) as typed.';
  const persian = 'پیام\u200cهای خطا را به فارسی بنویس.';
  await machine.drive('personal', withRules([markup, 'Run safe\u202egnp.sh first.', persian]));
  const { page } = await open();

  await row(page, markup).click();
  await expect(page.getByRole('complementary')).toContainText(markup);
  await expect(page.locator('main img')).toHaveCount(0);
  await expect(row(page, 'Run safe')).toContainText('safeU+202Egnp.sh');
  await expect(page.getByRole('grid').getByText(persian)).toHaveCSS('direction', 'rtl');
});
