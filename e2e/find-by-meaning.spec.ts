import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, expectAccessible, test } from './fixtures';
import { row } from './support/table';

const models = process.env.TEST_MODELS;

test('the first screen offers the encoder with its size, and its download can be cancelled', async ({
  machine,
  open,
}) => {
  let requests = 0;
  const hub = http.createServer((_, response) => {
    requests++;
    response.write(Buffer.alloc(5e6));
  });
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  machine.env.HF_ENDPOINT = `http://127.0.0.1:${(hub.address() as AddressInfo).port}`;
  try {
    const { page } = await open();
    const download = page.getByRole('button', { name: 'Download 24 MB' });
    await expect(download).toBeVisible();
    expect(requests).toBe(0);

    await download.click();
    await expect(page.getByText('Downloaded 5 MB of 24 MB')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Cancel' }).click();

    await expect(download).toBeVisible();
    expect(await machine.json(['meaning', 'status'])).toMatchObject({ model: null });
  } finally {
    hub.close().closeAllConnections();
  }
});

test('with meaning on, the search box and the palette find other words', async ({ machine, open }) => {
  test.skip(!models, 'The encoder could not be downloaded.');
  machine.env.MEMDESK_MODELS = models;
  await machine.drive('personal', {
    'facts.md': '- The user prefers concise replies.\n- Invoices are emailed monthly.\n',
  });
  const { page } = await open({ route: '/facts' });
  await expect(row(page, 'Invoices')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+K');
  await page.getByRole('option', { name: 'Find by meaning' }).click();
  await page.getByRole('button', { name: 'Turn on' }).click();
  await expect(page.getByText('Indexed 2 entries')).toBeVisible({ timeout: 60_000 });

  await page.getByRole('link', { name: /^Facts/ }).click();
  await page.locator('#entry-search').fill('keep answers short');
  await expect(row(page, 'concise')).toContainText('Similar');
  await expect(row(page, 'Invoices')).toBeHidden();

  await page.keyboard.press('ControlOrMeta+K');
  await page.getByPlaceholder('Search actions and memory').fill('billing');
  await expect(page.getByRole('option', { name: /Invoices/ })).toBeVisible();
});
