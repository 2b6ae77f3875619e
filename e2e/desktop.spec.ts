import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import type { ElectronApplication, Page } from '@playwright/test';
import { findElectron } from '../scripts/lib/electron.mjs';
import { root } from '../scripts/lib/project.mjs';
import { expect, test } from './fixtures';

/** Returns a function that gives the events which the page has received since. */
async function recordEvents(page: Page) {
  const events = await page.evaluateHandle(() => {
    const received: unknown[] = [];
    window.memdesk.subscribe((event) => received.push(event));
    return received;
  });
  return () => events.jsonValue();
}

function enginePid(electron: ElectronApplication): Promise<number> {
  return electron.evaluate(
    ({ app }) => app.getAppMetrics().find(({ serviceName }) => serviceName?.includes('NodeService')).pid,
  );
}

test.describe('the desktop app', { tag: '@electron' }, () => {
  test('confines the page, and opens only web and mail links, outside it', async ({ open }) => {
    const { page, electron } = await open();
    const opened = await electron.evaluateHandle(({ shell }) => {
      const urls: string[] = [];
      shell.openExternal = async (url) => void urls.push(url);
      return urls;
    });

    expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);
    expect(await page.evaluate(() => Object.keys(window.memdesk))).toEqual(['call', 'subscribe']);
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');

    await page.evaluate(() => {
      location.href = 'memdesk://app/icon.png';
      for (const url of ['editor://open', 'memdesk://app/', 'https://docs.invalid/a', 'mailto:a@b.invalid']) {
        window.open(url);
      }
    });
    await expect.poll(() => opened.jsonValue()).toEqual(['https://docs.invalid/a', 'mailto:a@b.invalid']);
    expect(electron.windows()).toHaveLength(1);
    expect(await page.evaluate(() => location.pathname)).toBe('/');

    const reply = await page.evaluate(() => {
      history.pushState(null, '', '/another-page');
      return window.memdesk.call('overview', {});
    });
    expect(reply).toMatchObject({ error: { message: 'Memdesk answers only its own page.' } });
  });

  test('starts another engine when it dies, and tells the page', async ({ open, machine }) => {
    const { page, call, electron } = await open();
    await call('overview');
    const events = await recordEvents(page);

    process.kill(await enginePid(electron), 'SIGKILL');

    await expect.poll(events).toContainEqual({ type: 'connection', connected: true });
    expect(await events()).toContainEqual({ type: 'connection', connected: false });
    expect((await call('overview')).home).toBe(machine.env.MEMDESK_HOME);
  });

  test('keeps one instance, and remembers its bounds and theme', async ({ open, machine }) => {
    const bounds = { x: 40, y: 60, width: 940, height: 620 };
    const first = await open();
    await expect(first.page.getByRole('heading').first()).toBeVisible();
    await first.call('settings.set', { theme: 'dark' });
    await first.call('host.setTheme', { theme: 'dark' });

    const second = spawn(findElectron(), [root, '--no-sandbox'], { env: machine.env, stdio: 'ignore' });
    expect(await once(second, 'exit')).toEqual([0, null]);
    expect(first.electron.windows()).toHaveLength(1);

    const window = await first.electron.browserWindow(first.page);
    await window.evaluate((native, wanted) => native.setBounds(wanted), bounds);
    await expect.poll(() => window.evaluate((native) => native.getBounds())).toEqual(bounds);
    await first.electron.close();

    const { electron, page } = await open();
    const reopened = await electron.browserWindow(page);
    expect(await reopened.evaluate((native) => native.getSize())).toEqual([bounds.width, bounds.height]);
    expect(await reopened.evaluate((native) => native.getBackgroundColor())).toBe('#19191C');
  });

  test('can outlive its window and start at login', async ({ open, machine }) => {
    test.skip(process.platform !== 'linux', 'Elsewhere a login item lies outside the temporary home.');
    const { page, electron } = await open({ route: '/settings' });
    const loginItem = path.join(machine.home, '.config/autostart/memdesk.desktop');
    const atLogin = page.getByRole('switch', { name: 'Start at login' });
    await atLogin.click();
    await expect(atLogin).toBeChecked();
    expect(fs.readFileSync(loginItem, 'utf8')).toContain(`"${root}" "--at-login"`);
    await atLogin.click();
    await expect(atLogin).not.toBeChecked();
    expect(fs.existsSync(loginItem)).toBe(false);

    const inTray = page.getByRole('switch', { name: 'Keep running in the tray' });
    await inTray.click();
    await expect(inTray).toBeChecked();
    const pid = await enginePid(electron);
    await page.close();
    const reopening = electron.waitForEvent('window');
    spawn(findElectron(), [root, '--no-sandbox'], { env: machine.env, stdio: 'ignore' });
    await expect((await reopening).getByRole('heading').first()).toBeVisible();
    expect(await enginePid(electron)).toBe(pid);
  });

  test('sends the choice of a menu item to the page', async ({ open }) => {
    const { page, call, electron } = await open();
    const events = await recordEvents(page);
    const items = [{ id: 'probe', label: 'Probe', menu: 'go', shortcut: 'Mod+9', enabled: true } as const];

    // The page sets its own menu while it loads.
    await expect(async () => {
      await call('host.setMenu', { items });
      await electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('probe').click({}));
    }).toPass();

    await expect.poll(events).toContainEqual({ type: 'action', id: 'probe' });
  });

  test('installs a command that needs no Node, and never replaces a file', async ({ open, machine }) => {
    test.skip(process.platform === 'win32', 'The command is a batch file there.');
    const { electron } = await open();
    const command = path.join(machine.home, '.local/bin/memdesk');
    const install = () =>
      electron.evaluate(
        ({ Menu, dialog }) =>
          new Promise((resolve) => {
            dialog.showMessageBox = async ({ type, message }) => {
              if (type !== 'question') resolve(message);
              return { response: 0, checkboxChecked: false };
            };
            Menu.getApplicationMenu().getMenuItemById('install-command').click({});
          }),
      );

    expect(await install()).toBe('The command is installed.');
    expect(await install()).toBe('The command is installed.');
    const env = { HOME: machine.home, PATH: '' };
    expect(JSON.parse(execFileSync(command, ['drive', 'list', '--json'], { env }))).toEqual({ drives: [] });

    fs.rmSync(command);
    fs.writeFileSync(command, 'another program');
    expect(await install()).toBe(`${command} exists already.`);
    expect(fs.readFileSync(command, 'utf8')).toBe('another program');
  });
});
