// Times the workbench as a person meets it: real runs, in the app and in a report.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.mjs';
import { requireDisplay, withApp } from './support/desktop.mjs';
import { instrument, record } from './support/long-run.mjs';
import { formatTime, median, percentile, printTable, scratch, TTYPROOF, timed } from './support/measure.mjs';

const SEEKS = 60;

const megabytes = (path) => `${(statSync(path).size / 1e6).toFixed(1)} MB`;

/** Times the page that `load` loads, which must open on the failed run. */
async function measure(page, load) {
  await page.addInitScript(instrument);
  await load({ waitUntil: 'commit' });
  const opened = await page.evaluate('window.opened');
  /** From the latest click or key until the page has painted what it asked for. */
  const reaction = (condition) => page.evaluate(`until(() => ${condition}).then((now) => now - acted)`);
  const indexed = await page.evaluate(
    `until(() => textOf('[data-fact="Changed"]').includes('cell') && !textOf('.stage-bar').includes('Indexing'))`,
  );
  const pause = await page.evaluate(
    `Math.max(0, ...pauses.filter((task) => task.startTime > ${opened}).map((task) => task.duration))`,
  );

  const track = await page.getByRole('slider', { name: 'Timeline' }).boundingBox();
  const seeks = [];
  for (let seek = 1; seek <= SEEKS; seek++) {
    await page.mouse.click(track.x + track.width * (0.05 + 0.9 * ((seek * 0.618) % 1)), track.y + 5);
    seeks.push(await reaction('painted()'));
  }

  await page.keyboard.press('f');
  await reaction('painted()');
  const grid = await page.getByRole('button', { name: 'Inspect a cell' }).boundingBox();
  const blame = async (column, row) => {
    await page.mouse.click(grid.x + (grid.width * (column - 0.5)) / 80, grid.y + (grid.height * (row - 0.5)) / 24);
    return reaction(`textOf('[data-fact="Written by"]').startsWith('byte')`);
  };
  const blames = [await blame(2, 12), await blame(1, 1), await blame(2, 1)];

  await page.getByRole('tab', { name: 'Bytes' }).click();
  await page.getByLabel('Search the output').fill('\\e[absent');
  await page.keyboard.press('Enter');
  const search = await reaction(`textOf('.details [role="status"]') === 'No match'`);
  return {
    'Open: page load to the painted failure frame': formatTime(opened),
    'Index: page load until every moment can be sought': formatTime(indexed),
    'Longest pause of the window while indexing': pause ? formatTime(pause) : 'under 50 ms',
    [`Seek: click to paint, median of ${SEEKS}`]: formatTime(median(seeks)),
    'Seek: slowest': formatTime(percentile(seeks, 1)),
    'Blame: a cell that was drawn lately': formatTime(blames[0]),
    'Blame: the first cell that is as old as the run': formatTime(blames[1]),
    'Blame: another such cell': formatTime(blames[2]),
    'Byte search through all output': formatTime(search),
  };
}

function measureApp(cwd) {
  return withApp(join(cwd, '.ttyproof/a'), async (page) => {
    await page.getByRole('slider', { name: 'Timeline' }).waitFor();
    return {
      Output: megabytes(join(cwd, '.ttyproof/a/raw.bin')),
      ...(await measure(page, (options) => page.reload(options))),
    };
  });
}

async function measureReport(browser, cwd) {
  const { ms } = timed([...TTYPROOF, 'report'], { cwd });
  const file = join(cwd, '.ttyproof/report.html');
  const page = await browser.newPage();
  const figures = await measure(page, (options) => page.goto(pathToFileURL(file).href, options));
  await page.close();
  return { ...figures, '`report`: whole process': formatTime(ms), '`report`: size': megabytes(file) };
}

/** A report of many copies of one small run. */
async function measureMany(browser, runs) {
  const source = join(record(10), '.ttyproof/a');
  const names = readFileSync(join(source, 'manifest.tsv'), 'utf8')
    .match(/^artifacts\t(.*)/m)[1]
    .split(',');
  const copies = Array.from({ length: runs }, (_, run) =>
    names.map((name) => [`.ttyproof/${run}/${name}`, readFileSync(join(source, name))]),
  );
  const cwd = scratch(Object.fromEntries(copies.flat()));
  const { ms } = timed([...TTYPROOF, 'report'], { cwd });
  const file = join(cwd, '.ttyproof/report.html');
  const page = await browser.newPage();
  await page.addInitScript(instrument);
  await page.goto(pathToFileURL(file).href, { waitUntil: 'commit' });
  return [runs, formatTime(ms), megabytes(file), formatTime(await page.evaluate('window.opened'))];
}

requireDisplay();
const projects = [record(100), record(10_000)];
const columns = [];
for (const cwd of projects) columns.push(await measureApp(cwd));
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  for (const cwd of projects) columns.push(await measureReport(browser, cwd));
  const names = [...new Set(columns.flatMap(Object.keys))];
  printTable(
    ['Workbench', 'App, 100 keys', 'App, 10,000 keys', 'Report, 100 keys', 'Report, 10,000 keys'],
    names.map((name) => [name, ...columns.map((figures) => figures[name] ?? '')]),
  );
  printTable(
    ['Runs in a report', '`report`', 'Size', 'Open'],
    [await measureMany(browser, 100), await measureMany(browser, 1000)],
  );
} finally {
  await browser.close();
}
