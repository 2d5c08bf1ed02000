import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.mjs';
import { ROOT } from '../../scripts/commands.mjs';
import { expect, expectAccessible, runCli, writeFiles } from './support/app.ts';
import {
  bashScenario,
  button,
  clickCell,
  fact,
  options,
  region,
  screen,
  selected,
  showTab,
} from './workbench-helpers.ts';

const test = base.extend({
  page: async ({ page }, use) => {
    const trouble: string[] = [];
    page.on('pageerror', (error) => trouble.push(error.message));
    page.on('request', (request) => /^(file:.*report\.html|data:)/.test(request.url()) || trouble.push(request.url()));
    await use(page);
    expect(trouble).toEqual([]);
  },
});
test.use({ launchOptions: { executablePath: findChromium() }, offline: true });

const counter = (color: number) =>
  bashScenario(
    `stty -echo; printf '\\e[${color}mcount\\e[m 漢\\n'; while read -n1 key; do printf '\\e[2;1Hgot %s' $key; done`,
    [
      { waitForText: 'count' },
      ...['a', 'b'].flatMap((key) => [{ sendKeys: key }, { waitForText: `got ${key}` }]),
      { capture: 'wide' },
      { resize: { cols: 40, rows: 10 } },
      { sendKeys: 'c' },
      { waitForText: 'got c' },
    ],
    { golden: true, max_key_events: 5 },
  );
const MARKUP = '</script><img src=x onerror="window.ran=1">';
const ACTIVE =
  '<script>top.ran=1</script><a href="https://example.invalid/">link</a><image href="https://example.invalid/"/>';

let project: string;

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'ttyproof-report-'));
  const cli = (...args: string[]) =>
    spawnSync(process.execPath, [join(ROOT, 'dist/ttyproof.cjs'), ...args], { cwd: project });
  const hostile = `printf '%s\\e]8;;https://example.invalid/\\alink\\e]8;;\\a\\e]52;c;aGk=\\a' '${MARKUP}'; read`;
  writeFiles(project, {
    'ttyproof.yaml': '',
    'secret.txt': 'from outside',
    'counter.scenario.json': counter(44),
    'hostile.scenario.json': bashScenario(hostile, [{ waitForText: 'link' }], { description: MARKUP }),
    'long.scenario.json': bashScenario("seq -f 'line %g' 90000; echo end; read", [{ waitForText: 'end' }], {
      timeout: '60s',
    }),
  });
  runCli(project, 'counter.scenario.json');
  cli('accept', '--receipt', 'The counter shows a blue title');
  expect(runCli(project, 'counter.scenario.json', '--out', 'one')).toEqual({ counter: 'PASSED' });
  writeFiles(project, { 'counter.scenario.json': counter(41) });
  runCli(project, 'counter.scenario.json', '--out', 'one');
  runCli(project, 'hostile.scenario.json', 'long.scenario.json', '--out', 'two');

  const two = (path: string): string => join(project, 'two', path);
  writeFiles(two('hostile'), {
    'terminal.html': `<meta http-equiv="refresh" content="0;https://example.invalid/"><h1>page</h1>${ACTIVE}`,
    'screenshot.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${ACTIVE}</svg>`,
  });
  symlinkSync(join(project, 'secret.txt'), two('hostile/linked.txt'));
  cpSync(join(project, 'one/counter'), two('torn'), {
    recursive: true,
    filter: (path) => !path.includes('last-passed'),
  });
  const trace = readFileSync(two('torn/trace.jsonl'), 'utf8').replace('"name":"counter"', '"name":"torn"');
  writeFiles(two('torn'), { 'trace.jsonl': trace.slice(0, trace.indexOf('{"type":"capture"')) });
  appendFileSync(two('torn/trace.jsonl'), '{"type":"outp');
  truncateSync(two('torn/raw.bin'), 14);
  writeFiles(two('unreadable'), { 'trace.jsonl': 'not a trace' });
  expect(cli('report', 'one', 'two').status).toBe(0);
});
test.afterAll(() => rmSync(project, { recursive: true, force: true }));

async function open(page: Page, run = ''): Promise<void> {
  await page.goto(`${pathToFileURL(join(project, '.ttyproof/report.html'))}#${run}`);
}

test('it merges shards, and opens on the first failure with every view accessible', async ({ page }) => {
  await open(page);
  await expect(options(page, 'Runs')).toHaveText([/^counter/, /^torn/, /^unreadable/, /^hostile/, /^long/]);
  await expect(selected(page, 'Steps')).toContainText('capture wide');
  await expect(region(page, 'Findings').getByRole('figure')).toContainText('count');
  await expect(page.getByRole('textbox', { name: 'Scenario source' })).toHaveAttribute('contenteditable', 'false');
  await expectAccessible(page);

  await button(page, 'Show the diff').click();
  const words = page.getByRole('list', { name: 'Changes in words' });
  await expect(words).toHaveText('row 1, columns 1-5: style only, background blue (4) → red (1)');
  for (const layout of ['Side by side', 'Unified', 'Overlay']) {
    await page.getByRole('radio', { name: layout }).click();
    await expect(page.locator('.screen-diff .screen-mark[data-kind="style"]').first()).toBeVisible();
  }
  await page.getByRole('radio', { name: 'Last pass' }).click();
  await expect(page.getByRole('figure', { name: 'last pass' })).toContainText('got b');
  await expect(words).toContainText('style only');
  await expectAccessible(page);

  await page.emulateMedia({ colorScheme: 'dark' });
  for (const [tab, list] of [
    ['Widths', 'Row widths'],
    ['Bytes', 'Output'],
    ['Artifacts', 'Artifacts'],
  ] as const) {
    await showTab(page, tab);
    await options(page, list).first().waitFor();
    await expectAccessible(page);
  }
});

test('time travel goes both ways, across a resize', async ({ page }) => {
  await open(page, 'counter');
  await expect(screen(page)).toContainText('got b');
  await page.keyboard.press('ArrowRight');
  await expect(screen(page)).toContainText('got c');
  await expect(screen(page).locator('> div')).toHaveCount(10);
  await expect(region(page, 'Keystroke').getByRole('definition')).toHaveText([
    /^c /,
    'c 63',
    /^3 of 5/,
    /^after [\d.]+m?s$/,
    '1 cell in row 2',
  ]);
  await page.keyboard.press('p');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expect(screen(page)).toContainText('got a');
  await expect(screen(page).locator('> div')).toHaveCount(24);
  await expect(page.getByRole('list', { name: 'Changes in words' })).toContainText('size 40x10 → 80x24');
  await page.keyboard.press('Shift+ArrowLeft');
  await expect(screen(page)).toHaveText('count 漢');

  await page.locator('.lane[data-name="Keys"]').getByText('b', { exact: true }).click();
  await expect(screen(page)).toContainText('got b');
  await clickCell(page, 1, 8);
  await expect(fact(page, 'Character')).toContainText('U+6F22, 2 cells');
  await clickCell(page, 2, 5);
  await expect(fact(page, 'After')).toHaveText('key 2: b');

  await page.keyboard.press('Home');
  await expect(screen(page)).not.toContainText('count');
  await button(page, 'Play').click();
  await expect(screen(page)).toContainText('got c');
});

test('the byte inspector searches and scrolls a long stream, and the screen follows', async ({ page }) => {
  await open(page, 'long');
  await screen(page).waitFor();
  await page.keyboard.press('ControlOrMeta+f');
  await page.getByLabel('Search the output').fill('\\nline 45678\\r');
  await page.keyboard.press('Enter');
  await expect(screen(page)).toContainText('line 45678');
  await expect(screen(page)).not.toContainText('line 45679');
  await options(page, 'Output').filter({ hasText: 'line 45680' }).click();
  await expect(screen(page)).toContainText('line 45680');

  // Each scroll to the top of what is loaded brings more, far beyond the first read.
  const list = page.getByRole('listbox', { name: 'Output' });
  const firstLine = async (): Promise<number> => {
    await list.evaluate((element) => element.scrollTo(0, 0));
    return Number(/line (\d+)/.exec(await list.innerText())?.[1]);
  };
  await expect.poll(firstLine, { intervals: [20] }).toBeLessThan(41_000);
});

test('artifacts are listed in triage order, sort, and stay inert', async ({ page }) => {
  await open(page, 'hostile');
  await expect(screen(page)).toContainText(MARKUP);
  await showTab(page, 'Artifacts');
  const file = (name: string) => options(page, 'Artifacts').filter({ hasText: name }).click();
  await button(page, 'Maximize the details').click();
  await expect(options(page, 'Artifacts')).toContainText([
    'manifest.tsv',
    'visible-controls',
    'transcript.txt',
    'widths.tsv',
  ]);
  await expect(options(page, 'Artifacts').filter({ hasText: 'linked.txt' })).toHaveCount(0);
  await file('widths.tsv');
  await button(page, 'row').dblclick();
  await expect(page.getByRole('cell').first()).toHaveText('24');
  await file('screenshot.svg');
  await expect(page.getByRole('img', { name: 'screenshot.svg' })).toBeVisible();
  await file('terminal.html');
  await expect(page.frameLocator('iframe').getByRole('heading')).toHaveText('page');
  await expect(page.frameLocator('iframe').locator('a, script')).toHaveCount(0);
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
});

test('damaged runs open as far as they go, and say so', async ({ page }) => {
  await open(page, 'torn');
  await expect(page.getByText(/The trace is damaged at line \d+/)).toBeVisible();
  await expect(page.getByText(/raw\.bin ends at byte 14/)).toBeVisible();
  await expect(screen(page)).toHaveText('count');
  await page.keyboard.press('j');
  await expect(page.getByRole('alert')).toContainText('not a ttyproof trace');
});
