import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { copyExamples, SEEDED_BUGS, type SeededBugName } from '../support/seeded-bugs.ts';
import { expect, expectAccessible, runCli, scenarioRow, test, writeFiles } from './support/app.ts';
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

/** From the failure to its cause, as a person would go. */
const TRIAGE: Record<SeededBugName, (page: Page) => Promise<void>> = {
  async 'bare-lf'(page) {
    await expect(region(page, 'Findings')).toContainText('A bare LF at row 1');
    await button(page, 'Show the bytes').click();
    await expect(selected(page, 'Output')).toContainText('Bare LF');
  },
  async 'row-too-wide'(page) {
    await expect(fact(page, 'Actual')).toHaveText('81 cells in row 23');
    await button(page, 'Show the widths').click();
    await expect(selected(page, 'Row widths')).toContainText('+1 clipped');
  },
  async 'wrong-status-colour'(page) {
    await expect(page.locator('.step-line')).toContainText('role: status');
    await clickCell(page, 23, 40);
    await expect(fact(page, 'Style')).toContainText('background red (1)');
    await fact(page, 'Written by').getByRole('button').click();
    await expect(options(page, 'Output').filter({ hasText: 'background red (1)' }).first()).toBeVisible();
  },
  async 'one-more-keystroke'(page) {
    await button(page, 'Go to key 17').click();
    await expect(fact(page, 'Budget')).toHaveText('17 of 16 over budget');
    await page.keyboard.press('ArrowLeft');
    await expect(screen(page)).toContainText('Save?');
  },
  async 'saved-wrongly'(page) {
    await expect(selected(page, 'Steps')).toContainText('assertFile todo.md');
    await expect(fact(page, 'Expected')).toHaveText(/␊"$/);
    await expect(fact(page, 'Actual')).not.toHaveText(/␊"$/);
  },
};

test('each seeded bug is triaged to its cause', async ({ folder, launch }) => {
  for (const { name, scenario } of SEEDED_BUGS) {
    copyExamples(join(folder, 'projects', name), name);
    const ran = runCli(
      join(folder, 'projects', name),
      `${scenario}.scenario.yaml`,
      '--out',
      join(folder, 'runs', name),
    );
    expect(ran).toEqual({ [scenario]: 'FAILED' });
  }
  const { page } = await launch([join(folder, 'runs')]);
  for (const { name, scenario } of SEEDED_BUGS) {
    await test.step(name, async () => {
      const rows = SEEDED_BUGS.filter((bug) => bug.scenario === scenario).map((bug) => bug.name);
      await scenarioRow(page, scenario).nth(rows.toSorted().indexOf(name)).click();
      await TRIAGE[name](page);
      await expectAccessible(page);
      await page.keyboard.press('ControlOrMeta+Shift+l');
    });
  }
});

test('a failed step is edited and rerun in place', async ({ folder, launch }) => {
  const scenario =
    'target: { command: { argv: [bash, -c, "echo hello; read"] } }\nsteps:\n  - waitForText: hello\n  - assertText: hallo\n';
  const project = writeFiles(join(folder, 'project'), { 'ttyproof.yaml': '', 'greet.scenario.yaml': scenario });
  runCli(project);
  const { page } = await launch([project]);
  await scenarioRow(page, 'greet').click();
  await expect(fact(page, 'Closest')).toContainText('hello');
  await button(page, 'Rerun').waitFor();
  await page.locator('.step-line').click();
  await page.keyboard.press('End');
  for (const _ of 'allo') await page.keyboard.press('Backspace');
  await page.keyboard.type('ello');
  await showTab(page, 'Widths');
  await showTab(page, 'Failure');
  await button(page, 'Save and rerun').click();
  await expect(region(page, 'Findings')).toContainText('Passed');
  expect(readFileSync(join(project, 'greet.scenario.yaml'), 'utf8')).toBe(scenario.replace('hallo', 'hello'));

  await showTab(page, 'Artifacts');
  await options(page, 'Artifacts').filter({ hasText: 'terminal.html' }).click();
  await expect(page.frameLocator('iframe').getByRole('heading', { level: 1 })).toContainText('greet');
});

test('the timeline zooms in on one of many keystrokes, and goes along with the moment', async ({ folder, launch }) => {
  const script = 'stty -echo; echo ready; for n in $(seq 300); do read -n 1; printf "\\rkey $n."; done; read';
  const steps = [{ waitForText: 'ready' }, { sendKeys: { keys: 'j', repeat: 300 } }, { waitForText: 'key 300.' }];
  runCli(writeFiles(folder, { 'keys.scenario.json': bashScenario(script, steps, { max_key_events: 300 }) }));
  const { page } = await launch([join(folder, '.ttyproof/keys')]);
  const lane = page.locator('.lane[data-name="Keys"]');
  const labels = lane.getByText('j', { exact: true });
  const pointedKey = async () => Number((await lane.getAttribute('title')).match(/^Key (\d+): j$/)[1]);

  await lane.click();
  await expect(fact(page, 'Budget')).toHaveText(`${await pointedKey()} of 300`);
  expect(await labels.count()).toBeLessThan(10);

  await page.mouse.wheel(0, -2000);
  await expect(button(page, 'Zoom the timeline in')).toBeDisabled();
  await labels.first().click();
  const key = await pointedKey();
  expect(key).toBeGreaterThan(50);
  await expect(fact(page, 'Budget')).toHaveText(`${key} of 300`);
  await expectAccessible(page);

  await page.keyboard.press('End');
  await expect(page.locator('.lane[data-name="Captures"]')).toContainText('final');
  await page.keyboard.press('0');
  await expect(button(page, 'Zoom the timeline out')).toBeDisabled();
});

test('an artifact is copied, and revealed in its folder', async ({ folder, launch }) => {
  runCli(writeFiles(folder, { 'hi.scenario.json': bashScenario('echo hi; read', [{ waitForText: 'hi' }]) }));
  const file = join(folder, '.ttyproof/hi/transcript.txt');
  const { page, electron } = await launch([dirname(file)]);
  await electron.evaluate(({ shell }) => {
    globalThis.revealed = new Promise((resolve) => {
      shell.showItemInFolder = resolve;
    });
  });
  await showTab(page, 'Artifacts');
  await options(page, 'Artifacts').filter({ hasText: 'transcript.txt' }).click();
  await button(page, 'Copy the text').click();
  await page.getByText('Copied transcript.txt').waitFor();
  expect(await electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(readFileSync(file, 'utf8'));
  await button(page, 'Reveal in its folder').click();
  expect(await electron.evaluate(() => globalThis.revealed)).toBe(file);
});

test('a live run can be stepped through while its target floods the window', async ({ folder, launch }) => {
  const stop = join(folder, 'stop');
  const script = `echo calm; read; until [ -e '${stop}' ]; do seq -f 'flood %g' 20000; done; echo over; read`;
  const steps = [{ waitForText: 'calm' }, { sendKeys: 'Enter' }, { waitForText: 'over' }, { assertText: 'absent' }];
  const project = writeFiles(join(folder, 'project'), {
    'ttyproof.yaml': '',
    'flood.scenario.json': bashScenario(script, steps, { timeout: '100s' }),
  });
  const { page } = await launch([project]);
  await scenarioRow(page, 'flood').click();
  await button(page, 'Run').click();
  await expect(screen(page)).toContainText('flood');
  await expect(selected(page, 'Steps').getByRole('img', { name: 'Running' })).toBeVisible();

  await options(page, 'Steps').first().click();
  await expect(screen(page)).toHaveText('calm');
  await button(page, 'Go to the end').click();
  await expect(screen(page)).toContainText('flood');

  writeFiles(folder, { stop: '' });
  await expect(selected(page, 'Steps')).toContainText('assertText');
  await expect(fact(page, 'Expected')).toContainText('absent');
  await expect(screen(page)).toContainText('over');
});
