import type { Route } from '@playwright/test';
import { commitAll, expect, expectAccessible, git, readText, test, writeFiles } from './fixtures';

test('Forget offers to mend what has only moved, and text is replaced across drives @browser', async ({
  machine,
  open,
}) => {
  const shop = commitAll(machine.folder('shop', { 'lib/tax.ts': 'export {};\n', 'seed.sh': 'true\n' }));
  const personal = await machine.drive('personal', { 'ci.md': '- Builds run on Jenkins.\n' });
  const work = await machine.drive('work', { 'ci.md': '- Jenkins deploys at noon.\n' });
  for (const text of ['Rates are in `lib/tax.ts`.', 'Fill the database with seed.sh.'])
    await machine.json(['add', text, '--scope', 'project'], { cwd: shop });
  git(shop, 'mv', 'lib', 'core');
  git(shop, 'rm', '-q', 'seed.sh');
  commitAll(shop);
  const { page } = await open({ route: '/stale' });

  await expect(page.getByRole('region', { name: 'Evidence' })).toContainText('is now core/tax.ts');
  await expectAccessible(page);

  // While the engine is slow, changes do not pile up searches: there is one for the screen, and one for the sidebar.
  const searches: Route[] = [];
  await page.route('**/api/call', async (route) => {
    if (route.request().postData()?.includes('stale.list')) searches.push(route);
    else await route.continue();
  });
  for (const facts of [5, 6, 7]) {
    writeFiles(work, { [`${facts}.md`]: `- Room ${facts} is free.\n` });
    await expect(page.getByRole('link', { name: /^Facts/ })).toContainText(String(facts));
  }
  expect(searches.length).toBeLessThanOrEqual(2);

  await page.getByRole('button', { name: 'Select all' }).click();
  await page.getByRole('toolbar', { name: 'Selection' }).getByRole('button', { name: 'Forget' }).click();
  await expect(page.getByRole('dialog')).toContainText('1 of 2 entries can be mended');
  await page.getByRole('button', { name: 'Mend 1 and forget 1' }).click();
  // What is decided leaves the list without waiting for a search.
  await expect(page.getByText('Nothing is stale')).toBeVisible();
  await page.route('**/api/call', (route) => route.continue());
  for (const search of searches) await search.continue();
  expect(JSON.stringify(await machine.json(['list']))).toContain('`core/tax.ts`');

  await page.getByRole('button', { name: 'Find and replace' }).click();
  await page.getByRole('textbox', { name: 'Find' }).fill('Jenkins');
  await page.getByRole('textbox', { name: 'Replace with' }).fill('Buildkite');
  await expect(page.getByRole('region', { name: 'Preview' }).locator('ins')).toHaveText([
    'Buildkite',
    'Buildkite',
  ]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Replace in 2 entries' }).click();
  await expect(page.getByText('Replaced text in 2 entries')).toBeVisible();
  const notes = () => readText(personal, 'ci.md') + readText(work, 'ci.md');
  expect(notes()).toBe('- Builds run on Buildkite.\n- Buildkite deploys at noon.\n');
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(notes).toBe('- Builds run on Jenkins.\n- Jenkins deploys at noon.\n');
});

test('Review is searched, saved in bulk as facts, and keeps Save in view under a long diff @browser', async ({
  machine,
  open,
}) => {
  await machine.drive('personal');
  const steps = Array.from({ length: 80 }, (_, step) => `  - Step ${step} of the release\n`).join('');
  const rules = `- Always follow the checklist\n${steps}- Never deploy on Fridays.\n- Always deploy from main.\n`;
  await machine.json(['import', `${machine.folder('files', { 'rules.md': rules })}/rules.md`]);
  const { page } = await open({ route: '/review' });
  const items = page.getByRole('listbox', { name: 'Items to review' }).getByRole('option');
  const detail = page.getByRole('region', { name: 'Details' });

  await expect(detail.getByRole('button', { name: 'Edit' })).toBeInViewport();
  await detail.getByRole('button', { name: 'Edit' }).click();
  await expect(detail.getByRole('button', { name: 'Save' })).toBeInViewport();
  await detail.getByRole('button', { name: 'Cancel' }).click();

  await page.getByRole('searchbox').fill('deploy');
  await expect(items).toHaveCount(2);
  await page.getByRole('button', { name: 'Select all' }).click();
  await page.getByRole('button', { name: 'Save as…' }).click();
  await page.getByRole('dialog').getByLabel('Kind').selectOption('fact');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save 2 items' }).click();
  await page.getByRole('button', { name: 'Show all of Review' }).click();
  await expect(items).toHaveCount(1);
  expect((await machine.json(['list', '--kind', 'fact'])).entries).toHaveLength(2);
});
