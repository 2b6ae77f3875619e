import fs from 'node:fs';
import { findOnPath, isRoot, minutes, run } from './processes.mjs';
import { inProject } from './project.mjs';

const programs = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

const usualPlaces = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  `${process.env.ProgramFiles}\\Google\\Chrome\\Application\\chrome.exe`,
  `${process.env['ProgramFiles(x86)']}\\Microsoft\\Edge\\Application\\msedge.exe`,
];

/** The Chromium for tests: the one that CHROME_PATH names, else the system's, else Playwright's. */
export async function findBrowser() {
  const candidates = [process.env.CHROME_PATH, ...programs.map(findOnPath), ...usualPlaces];
  const installed = candidates.find((file) => file && fs.existsSync(file));
  if (installed) return installed;
  const { chromium } = await import('playwright');
  return fs.existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

/** Only as root, or where sudo asks for no password. */
async function installWithApt(name) {
  if (!findOnPath('apt-get')) return;
  const [program, ...prefix] = isRoot ? ['env'] : ['sudo', '--non-interactive', 'env'];
  const apt = (...args) =>
    run(program, [...prefix, 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args], {
      quiet: true,
      timeout: 10 * minutes,
    });
  await apt('update');
  await apt('install', '--yes', '--no-install-recommends', name);
}

/** Playwright's download lacks the system libraries that it needs on a bare Linux. */
async function findWorkingBrowser() {
  const browser = await findBrowser();
  if (!browser || process.platform !== 'linux') return browser;
  const { ok } = await run(browser, ['--version'], { quiet: true, timeout: minutes });
  return ok ? browser : undefined;
}

/** Installs Playwright's Chromium if there is none, else Debian's. Undefined if neither can be had. */
export async function ensureBrowser() {
  const present = await findWorkingBrowser();
  if (present) return present;
  console.error('Installing a browser for the tests…');
  const install = [inProject('node_modules/playwright/cli.js'), 'install', 'chromium', '--no-shell'];
  await run(process.execPath, install, { quiet: true, timeout: 3 * minutes });
  if (!(await findWorkingBrowser())) await installWithApt('chromium');
  return findWorkingBrowser();
}
