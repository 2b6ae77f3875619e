// Draws build/icon.png from build/icon.svg. The packager makes every platform's icon from the PNG.
import fs from 'node:fs';
import { chromium } from 'playwright';
import { findBrowser } from './lib/browser.mjs';
import { inProject } from './lib/project.mjs';

const browser = await chromium.launch({ executablePath: await findBrowser() });
const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } });
await page.setContent(`<body style="margin: 0">${fs.readFileSync(inProject('build/icon.svg'), 'utf8')}`);
await page.screenshot({ path: inProject('build/icon.png'), omitBackground: true });
await browser.close();
