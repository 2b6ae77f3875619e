import { expect, test } from './fixtures';

test('the window reaches the engine and the host, also after a reload', async ({ open, machine }) => {
  const { page, call } = await open();
  await expect(page.getByRole('heading').first()).toBeVisible();
  expect(page.url()).not.toContain('token');

  await page.reload();
  await expect(page.getByRole('heading').first()).toBeVisible();
  expect((await call('overview')).home).toBe(machine.env.MEMDESK_HOME);
  await expect(call('host.setBadge', { count: -1 })).rejects.toMatchObject({ code: 'invalid' });
});

test('the page can neither run injected script nor reach another origin', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(/Content Security Policy/);
  const { page } = await open();
  const blocked = await page.evaluate(async () => {
    const directives: string[] = [];
    document.addEventListener('securitypolicyviolation', (event) =>
      directives.push(event.effectiveDirective),
    );
    // The same server by another name, so that nothing would leave the machine if the policy failed.
    const otherOrigin = `http://localhost:${location.port}/icon.png`;
    document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
    new Image().src = location.port ? otherOrigin : 'memdesk://other/icon.png';
    while (directives.length < 2) await new Promise(requestAnimationFrame);
    return directives.sort();
  });
  expect(blocked).toEqual(['img-src', 'script-src-elem']);
  await expect(page).not.toHaveTitle('ran');
});
