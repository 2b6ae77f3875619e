import fs from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, git, readText, test, writeFiles } from './fixtures';

const editorOf = (page: Page) => page.getByRole('textbox', { name: /^Text of/ });
const rowOf = (page: Page, name: string) =>
  page.getByRole('listbox', { name: 'Notes' }).getByRole('option', { name });

async function typeAfter(page: Page, line: string, text: string) {
  await editorOf(page).getByText(line).click();
  await page.keyboard.press('End');
  await page.keyboard.type(text);
}

test('a draft outlasts a reload, and a change on disk is followed, merged or shown', async ({
  machine,
  open,
}) => {
  const lines = (first: string, last: string) => `# Deploys\r\n\r\n- ${first}\r\n- Middle\r\n- ${last}\r\n`;
  const folder = await machine.drive('work', { 'deploys.md': lines('First', 'Last') });
  const onDisk = () => readText(folder, 'deploys.md');
  const { page } = await open({ route: '/notes?drive=work&file=deploys.md' });
  const editor = editorOf(page);
  await expect(editor).toContainText('First');

  writeFiles(folder, { 'deploys.md': lines('First', 'Last one') });
  await expect(editor).toContainText('Last one');

  await typeAfter(page, 'First', ' typed');
  await rowOf(page, 'MEMORY').click();
  await expect(rowOf(page, 'deploys Unsaved')).toBeVisible();
  await page.reload();
  await rowOf(page, 'deploys').click();
  await expect(editor).toContainText('First typed');

  writeFiles(folder, { 'deploys.md': lines('First', 'Last two') });
  await expect(page.getByText('has changed on disk since you began')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+s');
  await expect(editor).toContainText('Last two');
  expect(onDisk()).toBe(lines('First typed', 'Last two'));

  await typeAfter(page, 'First typed', ' by me');
  writeFiles(folder, { 'deploys.md': lines('First by an agent', 'Last two') });
  await page.keyboard.press('ControlOrMeta+s');
  const both = page.getByRole('region', { name: 'Both versions' });
  await expect(both).toContainText('First by an agent');
  await expect(both).toContainText('First typed by me');
  expect(onDisk()).toBe(lines('First by an agent', 'Last two'));
  await expectAccessible(page);

  await both.getByRole('button', { name: 'Keep both' }).click();
  await expect(editor).toBeFocused();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect.poll(onDisk).toBe(lines('First by an agent\r\n- First typed by me', 'Last two'));
  await expect(rowOf(page, 'deploys Unsaved')).toBeHidden();

  await typeAfter(page, 'Middle', ' kept');
  fs.rmSync(path.join(folder, 'deploys.md'));
  await expect(page.getByText('no longer on disk')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByText('no longer on disk')).toBeHidden();
  expect(onDisk()).toContain('Middle kept');
});

test('notes are made, linked, renamed, deleted and found by keyboard, among hundreds', async ({
  machine,
  open,
}) => {
  const many = Array.from({ length: 300 }, (_, index) => [
    `log/day-${index}.md`,
    `- Day ${index} was calm.\n`,
  ]);
  const folder = await machine.drive('work', {
    ...Object.fromEntries(many),
    'servers.md': `${'Prose.\n\n'.repeat(200)}The zebra cluster is cold.\n`,
  });
  const { page } = await open({ route: '/notes' });
  const press = (key: string) => page.keyboard.press(key);
  const title = page.getByRole('heading', { level: 2 });
  await expect(title).toHaveText('MEMORY.md');
  await press('End');
  await expect(rowOf(page, 'day-299')).toBeInViewport();
  expect(await page.getByRole('listbox').getByRole('option').count()).toBeLessThan(100);

  await press('n');
  await page.keyboard.type('projects/shop\n');
  await expect(editorOf(page)).toBeFocused();
  await page.keyboard.type('Runs on [[serv');
  await page.getByRole('listbox', { name: 'Completions' }).getByRole('option', { name: 'servers' }).click();
  await press('ControlOrMeta+s');
  await expect(page.getByText('Saved projects/shop.md')).toBeVisible();
  await press('ControlOrMeta+Enter');
  await expect(title).toHaveText('servers.md');
  await expect(page.getByRole('navigation', { name: 'Backlinks' })).toContainText('projects/shop');

  await press('F2');
  await page.getByRole('textbox', { name: 'Name' }).fill('machines');
  await press('Enter');
  await expect(title).toHaveText('machines.md');
  expect(readText(folder, 'projects/shop.md')).toContain('Runs on [[machines]]');

  await press('Delete');
  await expect(page.getByText('Deleted machines.md')).toBeVisible();
  expect(fs.existsSync(path.join(folder, 'machines.md'))).toBe(false);
  await press('ControlOrMeta+z');
  await expect(rowOf(page, 'machines')).toBeVisible();

  await press('/');
  await page.keyboard.type('zebra');
  await expect(rowOf(page, 'zebra cluster')).toBeVisible();
  await press('Enter');
  await expect(editorOf(page).getByText('zebra cluster')).toBeInViewport();
  expect(git(folder, 'status', '--porcelain')).toBe('');
});

test('a note stays text in the preview, and a file that is not text says so', async ({ machine, open }) => {
  const odd = [
    '---\ntitle: Odd\n---\n# Odd\n',
    '<img src="/missing.png"> and <b>bold</b> ![A chart](/missing.png)\n',
    '[script](javascript:void(0)) [file](file:///nowhere) [outside](../../x.md) [web](https://example.com/a)\n',
    '[[plain|The plain one]] [beside](../plain.md) [[unwritten]] `[[code]]`\n',
    '- این یک یادداشت است\n- Hidden\u202Ehere\n',
  ];
  await machine.drive('work', {
    'deep/odd.md': odd.join('\n'),
    'plain.md': '- Plain.\n',
    'broken.md': Buffer.from([0x2d, 0x20, 0xc3, 0x28, 0xff]),
  });
  const { page } = await open({ route: '/notes?drive=work&file=deep/odd.md' });
  await expect(editorOf(page)).toContainText('HiddenU+202Ehere');
  await expect(page.locator('.cm-line', { hasText: 'یادداشت' })).toHaveCSS('direction', 'rtl');

  await page.keyboard.press('ControlOrMeta+e');
  const preview = page.getByRole('article', { name: 'Preview' });
  await expect(preview).toContainText('<b>bold</b>');
  await expect(preview).toContainText('HiddenU+202Ehere');
  await expect(preview.locator('img, b')).toHaveCount(0);
  await expect(preview.getByRole('heading')).toHaveText(['Odd']);
  await expect(preview.getByRole('link')).toHaveText(['web', 'The plain one', 'beside', 'unwritten']);
  await expect(preview.getByRole('listitem').first()).toHaveCSS('direction', 'rtl');
  await expectAccessible(page);

  await preview.getByRole('link', { name: 'beside' }).click();
  await expect(preview).toHaveText('Plain.');
  await page.goBack();
  await preview.getByRole('link', { name: 'unwritten' }).click();
  await page.getByRole('button', { name: 'Create it' }).click();
  await expect(editorOf(page)).toBeFocused();

  await rowOf(page, 'broken 1 problem').click();
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('UTF-8');
  await expect(editorOf(page)).toBeHidden();
});
