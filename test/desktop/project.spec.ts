import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  expect,
  expectAccessible,
  expectStatus,
  expectSummary,
  runCli,
  scenarioRow,
  screenOf,
  test,
  writeFiles,
} from './support/app.ts';
import { printing, shellScenario } from './support/scenarios.ts';

const NATIVE = 'target: { command: { argv: [echo, hi], presentation: native-terminal } }\nsteps: [waitForText: hi]\n';

test('each status says why, a failure comes to the front, and the list can be narrowed', async ({ folder, launch }) => {
  const project = writeFiles(join(folder, 'p'), {
    'a-good.scenario.yaml': printing('fine', 'fine', { tags: ['smoke'] }),
    'deep/er/bad.scenario.yaml': printing('Stored', 'Saved'),
    'elsewhere.scenario.yaml': printing('x', 'x', { platforms: ['win32'] }),
    'native.scenario.yaml': NATIVE,
    'typo.scenario.yaml': 'target: { command: { argv: [echo, hi] } }\nsteps:\n  - waitForTxt: hi',
  });
  runCli(project, 'native', '--host', 'windows-terminal');
  const { page } = await launch([project]);
  await expectSummary(page, '1 invalid, 1 blocked, 1 skipped, 2 not run');
  await scenarioRow(page, 'native').click();
  await expect(page.getByRole('main')).toContainText('Windows Terminal runs only on Windows');
  await scenarioRow(page, 'elsewhere').click();
  await expect(page.getByRole('main')).toContainText('it runs only on win32');

  await page.getByRole('button', { name: 'Not run 2' }).click();
  await page.getByRole('button', { name: 'Run 2 shown' }).click();
  await expectSummary(page, '1 failed, 1 invalid, 1 blocked, 1 passed, 1 skipped');
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('"Saved"');
  await expect(screenOf(page)).toContainText('Stored');
  await page.getByRole('button', { name: 'Clear the filters' }).click();
  await expect(scenarioRow(page, 'bad')).toHaveAttribute('aria-selected', 'true');
  await expectStatus(page, 'deep/er', 'Failed');
  await scenarioRow(page, 'deep/er').click();
  await page.keyboard.press('ArrowLeft');
  await expect(scenarioRow(page, 'bad')).toBeHidden();

  await scenarioRow(page, 'typo').click();
  await expect(page.getByRole('alert')).toContainText('typo.scenario.yaml:3:5: unknown action "waitForTxt"');
  await page.getByRole('textbox', { name: 'Scenario source' }).click();
  await expectAccessible(page);
  for (const key of ['ControlOrMeta+End', ...Array(6).fill('ArrowLeft'), 'e', 'ControlOrMeta+s'])
    await page.keyboard.press(key);
  await expectStatus(page, 'typo', 'Passed');
  expect(readFileSync(join(project, 'typo.scenario.yaml'), 'utf8')).toContain('waitForText: hi');

  await page.getByRole('searchbox', { name: 'Search scenarios' }).fill('@smoke');
  await expect(page.getByRole('treeitem')).toHaveText([/a-good/]);
});

test('repeats can be chosen, and a scenario runs in a native window or says why not', async ({ folder, launch }) => {
  const project = writeFiles(join(folder, 'p'), {
    'flaky.scenario.yaml': shellScenario(`mkdir ${folder}/once 2>/dev/null && echo odd || echo usual`, [
      { assertProcessExited: 0 },
      { assertText: 'usual' },
    ]),
    'plain.scenario.yaml': shellScenario('echo hello; read x', [{ waitForText: 'hello' }], { golden: true }),
    'sized.scenario.yaml': printing('x', 'x', { viewport: { cols: 40, rows: 10 } }),
  });
  const { page } = await launch([project]);
  await page.getByRole('button', { name: 'Run repeatedly' }).click();
  await page.getByLabel('Number of runs').fill('3');
  await page.keyboard.press('Enter');
  await expect(page.getByText('2 of 3 passed')).toBeVisible();
  await expect(screenOf(page)).toContainText('odd');
  await page.getByRole('radio', { name: 'Passed' }).first().click();
  await expect(screenOf(page)).toContainText('usual');

  await scenarioRow(page, 'sized').click();
  await page.getByRole('button', { name: 'Run in a native window' }).click();
  await expect(page.getByRole('dialog')).toContainText('so it cannot have a viewport');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await scenarioRow(page, 'plain').click();
  await page.getByRole('button', { name: 'Run in a native window' }).click();
  await page.getByRole('button', { name: process.platform === 'darwin' ? 'Terminal.app' : 'xterm' }).click();
  await expect(screenOf(page)).toContainText('hello');
  await page.getByRole('button', { name: 'Review goldens' }).waitFor();
  await page.getByRole('tab', { name: 'Native' }).click();
  await expect(page.getByRole('img', { name: /^final in / })).not.toHaveJSProperty('naturalWidth', 0);
  await page.getByRole('tab', { name: 'Failure' }).click();
  await page.getByRole('button', { name: 'Review goldens' }).click();
  await expect(page.getByRole('img', { name: 'The native window' })).not.toHaveJSProperty('naturalWidth', 0);
  await expect(page.getByRole('main')).toContainText('that run was made as native-terminal');
});

test('of 2,000 scenarios only those in sight are drawn, and any can be run', async ({ folder, launch }) => {
  const names = Array.from({ length: 2000 }, (_, index) => `s${`${index}`.padStart(4, '0')}`);
  const files = Object.fromEntries(names.map((name) => [`${name}.scenario.yaml`, printing(name)]));
  const { page } = await launch([writeFiles(join(folder, 'p'), files)]);
  await page.getByRole('tree').press('End');
  await expect(scenarioRow(page, 's1999')).toBeInViewport();
  expect(await page.getByRole('treeitem').count()).toBeLessThan(100);
  await page.keyboard.press('Enter');
  await expect(screenOf(page)).toContainText('s1999');
});
