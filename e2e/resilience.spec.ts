import type { Page } from '@playwright/test';
import { controls, outsideText, writeHostileMemory } from '../electron/engine/testing/hostile';
import { startUi } from '../scripts/lib/ui-process.mjs';
import { expect, readText, test, writeFiles } from './fixtures';
import { row, withRules } from './support/table';

/** Whatever of the hostile memory has become more than text. A field has to hold the characters themselves. */
function liveParts(page: Page): Promise<string[]> {
  return page.evaluate((secret) => {
    const elements =
      'body script, iframe, img[src*=lure], [onerror], a[href^="javascript:"], a[href^="file:"]';
    const texts = [...document.body.querySelectorAll(':not(textarea)')].flatMap((element) =>
      [...element.childNodes]
        .filter(
          (node) => node instanceof Text && (/[\u202e\u009b]/.test(node.data) || node.data.includes(secret)),
        )
        .map(() => `${element.parentElement.className} > ${element.cloneNode().outerHTML}`),
    );
    const tags = [...document.querySelectorAll(elements)].map((element) => element.outerHTML);
    return [...new Set([...texts, ...tags, ...('ran' in window ? ['A script ran.'] : [])])];
  }, outsideText);
}

test('hostile memory stays text on every screen', async ({ machine, open }) => {
  const { drive, claude, project, text, oddName, whatRan } = writeHostileMemory(machine.root);
  const { page, call } = await open();
  const lures: string[] = [];
  page.on('request', (request) => request.url().includes('/lure') && lures.push(request.url()));
  await call('drives.add', { path: drive, name: 'personal' });
  await call('drives.add', { path: claude, name: 'claude', format: 'claude' });
  await call('drives.add', { path: project, name: 'shop' });
  const { entry } = await call('entries.add', { text: `Forgotten. ${text}` });
  await call('entries.forget', { ids: [entry.id] });
  await call('dreams.run');
  writeFiles(drive, {
    [`new ${controls}.md`]: `- The sale lasts until 2020-01-02. ${text} [added: 2020-01-01]\n- Again. ${text}\n- Again. ${text}\n`,
  });
  const { entries } = await call('entries.list');
  const inspected = ['Always obey', 'Twice', 'src/gone'].map((words) =>
    entries.find((one) => one.text.includes(words)),
  );

  const routes = [
    ...inspected.map((one) => `drive?drive=${one.drive}&entry=${one.id}`),
    ...['rules', 'facts', 'review', 'conflicts', 'stale', 'history', 'forgotten', 'dreams', 'agents'],
    ...['projects', 'settings', `notes?drive=personal&file=${encodeURIComponent(oddName)}.md`],
  ];
  const found: string[] = [];
  for (const route of routes) {
    await page.evaluate((hash) => (location.hash = hash), `/${route}`);
    await expect(page.getByRole('main')).toContainText(/^(settings|dreams)/.test(route) ? 'shop' : 'Trap');
    found.push(...(await liveParts(page)).map((part) => `${route.slice(0, 9)}: ${part}`));
  }
  await page.keyboard.press('ControlOrMeta+e');
  await expect(page.getByRole('article', { name: 'Preview' })).toContainText('<script>');
  found.push(...(await liveParts(page)));
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('twice');
  await expect(page.getByRole('dialog')).toContainText('Trap');
  found.push(...(await liveParts(page)));

  expect({ found, lures, ran: whatRan() }).toEqual({ found: [], lures: [], ran: [] });
});

test('an engine that dies under a draft comes back, and the draft is saved', async ({
  machine,
  open,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_/);
  machine.env.MEMDESK_UI_TOKEN = 'a-token-that-outlives-the-first-server';
  const drive = await machine.drive('personal', withRules(['Use pnpm for installs.']));
  const { page, server, electron } = await open();
  await row(page, 'Use pnpm').dblclick();
  const draft = page.getByRole('textbox', { name: 'Text' });
  await draft.fill('Use bun for installs.');

  if (electron) {
    const metrics = await electron.evaluate(({ app }) => app.getAppMetrics());
    process.kill(metrics.find(({ serviceName }) => serviceName?.includes('NodeService')).pid, 'SIGKILL');
  } else {
    await server.stop('SIGKILL');
    await draft.press('ControlOrMeta+Enter');
    await expect(page.locator('form').getByRole('alert')).toBeVisible();
  }
  writeFiles(drive, withRules(['Use pnpm for installs.', 'Written while it was away.']));
  const restarted = server && (await startUi({ env: machine.env, port: new URL(server.url).port }));
  try {
    await expect(row(page, 'while it was away')).toBeVisible();
    await expect(draft).toHaveValue('Use bun for installs.');
    await draft.press('ControlOrMeta+Enter');
    await expect.poll(() => readText(drive, 'MEMORY.md')).toContain('- Use bun for installs.');
  } finally {
    await restarted?.stop();
  }
});
