import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The browser in which the report is tested and timed. */
export function findChromium() {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
  const found = [...onPath, MAC_CHROME].find((path) => existsSync(path));
  if (!found) throw new Error(`The report needs a browser to run in. Put one of these on PATH: ${NAMES.join(', ')}.`);
  return found;
}
