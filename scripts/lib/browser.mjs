import fs from 'node:fs';
import { findOnPath } from './processes.mjs';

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
