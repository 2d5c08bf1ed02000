// Draws the PNG icons from assets/icon.svg. Run it after changing that file, and commit what it writes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.mjs';
import { ROOT } from './commands.mjs';

/** electron-builder derives each system's icons from the large one. A window on Linux needs its own. */
const SIZES = { 'icon.png': 1024, 'window-icon.png': 128 };

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-background-networking'],
});
try {
  for (const [name, size] of Object.entries(SIZES)) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin: 0">${readFileSync(join(ROOT, 'assets', 'icon.svg'), 'utf8')}`);
    await page.screenshot({ path: join(ROOT, 'assets', name), omitBackground: true });
  }
} finally {
  await browser.close();
}
