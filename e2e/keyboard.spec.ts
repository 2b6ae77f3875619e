import { expect, expectAccessible, readText, test } from './fixtures';
import { expectCursorOn, expectRowCount, row, withRules } from './support/table';

const rules = ['Answer briefly.', 'Branch from main.', 'Commit often.', 'Document every flag.'];

test('rules are selected, forgotten, brought back, written and filtered by keyboard alone', async ({
  machine,
  open,
}) => {
  const drive = await machine.drive('personal', withRules(rules));
  const { page } = await open();
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
  };
  await expectCursorOn(page, 'Answer');

  await press('j', 'Shift+J', 'Shift+ArrowDown', 'Shift+K');
  await expect(page.getByRole('row', { selected: true })).toHaveText([/Branch/, /Commit/]);
  await press('Backspace');
  await expectRowCount(page, 2);
  await press('Mod+z');
  await expectRowCount(page, 4);
  await press('Mod+Shift+z');
  await expectRowCount(page, 2);

  // Every one of these letters is a shortcut outside a text field.
  await press('n');
  await page.keyboard.type('Keep npm out of it?');
  await press('Backspace', '.', 'Mod+Enter');
  await expectCursorOn(page, 'Keep npm out of it.');
  await press('p');
  await expect(row(page, 'Keep npm').getByRole('img', { name: 'Pinned' })).toBeVisible();

  await press('f');
  await page.getByRole('combobox', { name: 'Filter' }).pressSequentially('pinned');
  await press('Enter');
  await expectRowCount(page, 1);
  await expectAccessible(page);
  await press('Escape');
  await expect(page.getByRole('grid')).toBeFocused();

  await press('Enter');
  await page.keyboard.type(' Ever.');
  await press('Escape', 't');
  await expect(page.getByRole('heading', { name: 'No rules match' })).toBeVisible();
  await press('g', 'f');
  await expectCursorOn(page, 'Keep npm out of it.');
  expect(readText(drive, 'MEMORY.md')).not.toContain('Ever.');
});

test('keys that an input method is composing with do nothing else', async ({ machine, open }) => {
  await machine.drive('personal', withRules(rules));
  const { page } = await open();
  await row(page, 'Answer').dblclick();
  const text = page.getByRole('textbox', { name: 'Text' });
  await text.dispatchEvent('keydown', { key: 'Escape', isComposing: true, bubbles: true });
  await expect(text).toBeVisible();
  await text.press('Escape');
  await expect(text).toBeHidden();
});
