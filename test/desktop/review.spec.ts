import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../scripts/commands.mjs';
import { expect, expectAccessible, expectSummary, openByDialog, runCli, test, writeFiles } from './support/app.ts';
import { shellScenario } from './support/scenarios.ts';

/** Shows a text file of the project. */
function showing(name: string, more: object = {}): Record<string, string> {
  const scenario = shellScenario(`cat \${{ project }}/${name}.txt`, [{ assertProcessExited: 0 }], {
    golden: true,
    ...more,
  });
  return { [`${name}.scenario.yaml`]: scenario };
}

function projectWithGoldens(folder: string, files: Record<string, string>): string {
  const project = writeFiles(join(folder, 'p'), files);
  runCli(project);
  execFileSync(process.execPath, [join(ROOT, 'dist/ttyproof.cjs'), 'accept', '--receipt', 'The first goldens'], {
    cwd: project,
  });
  return project;
}

async function openReview(page: Page): Promise<void> {
  await page.getByRole('button', { name: /^Golden review/ }).click();
  await expect(page.getByRole('button', { name: /^Accept/ })).toBeVisible();
}

test('of three pending changes, accepting two leaves exactly the third failing', async ({ folder, launch }) => {
  const texts = { 'a.txt': 'apple', 'b.txt': 'bread', 'c.txt': 'cheese' };
  const project = projectWithGoldens(folder, { ...showing('a'), ...showing('b'), ...showing('c'), ...texts });
  const read = (path: string): string => readFileSync(join(project, path), 'utf8');
  const original = [read('a.golden/final.txt'), read('a.golden/receipts.md')];
  runCli(writeFiles(project, { 'a.txt': 'apron', 'b.txt': 'break', 'c.txt': 'cheers' }));
  const { page } = await launch([project]);
  await expect(page.getByRole('button', { name: 'Golden review, 3 waiting' })).toBeVisible();
  await openReview(page);
  await expect(page.getByRole('list', { name: 'Changes in words' })).toContainText('"apple" → "apron"');
  await expectAccessible(page);

  const dialog = page.getByRole('dialog');
  const writeReceipt = async (): Promise<void> => {
    await expect(dialog.getByLabel('What changed')).toHaveValue(/^a: .*"apple" → "apron"\nc: .*"cheese" → "cheers"$/);
    await expect(dialog.getByRole('button', { name: 'Accept 2 changes' })).toBeDisabled();
    await page.keyboard.type('The shop sells other things');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(page.getByRole('treeitem')).toHaveText([/^b/]);
  };
  for (const key of ['s', 'r', 'a']) await page.keyboard.press(key);
  await page.getByRole('button', { name: 'Back to the queue' }).click();
  for (const key of ['k', 'k', 'a']) await page.keyboard.press(key);
  await expectAccessible(page);
  await writeReceipt();

  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('treeitem')).toHaveCount(3);
  expect([read('a.golden/final.txt'), read('a.golden/receipts.md')]).toEqual(original);
  await page.keyboard.press('Shift+A');
  await writeReceipt();

  await page.getByRole('tab', { name: 'Receipts' }).click();
  await expect(page.getByRole('article')).toHaveText([/Why: The shop sells other things/, /The first goldens/]);
  await expectAccessible(page);
  expect(runCli(project)).toEqual({ a: 'PASSED', b: 'FAILED', c: 'PASSED' });
});

test('the same change is decided once, guards are queued, and a stale change is refused', async ({
  folder,
  launch,
}) => {
  const bar = (word: string) => ({
    'a.txt': `${word} a.md\n`,
    'b.txt': `${word} longer.md\n`,
    'c.txt': `${word} c.md\n`,
  });
  const scenarios = { ...showing('a'), ...showing('b'), ...showing('c'), ...showing('keys', { max_key_events: 3 }) };
  const project = projectWithGoldens(folder, { ...scenarios, ...bar('Saved'), 'keys.txt': '' });
  const download = join(folder, 'from-ci');
  runCli(writeFiles(project, { ...bar('Stored'), ...showing('keys', { max_key_events: 9 }) }), '--out', download);
  writeFiles(project, showing('c', { prelude: ['edited since'] }));

  const app = await launch([project]);
  const { page } = app;
  await expectSummary(page, '4 failed');
  await openByDialog(app, download, 'ControlOrMeta+Shift+o');
  await expect(page.getByRole('heading', { name: 'from-ci' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+l');
  await page.getByRole('button', { name: /^Golden review/ }).click();
  await expect(page.getByText('No pending changes')).toBeVisible();
  await page.getByRole('radio', { name: 'Runs in from-ci' }).click();
  const rows = page.getByRole('treeitem');
  await expect(rows).toHaveText([/^2 changes in 2 scenarios"Saved" → "Stored"/, /^keys/, /^c/]);

  await rows.nth(2).click();
  await expect(page.getByRole('main')).toContainText('the scenario has changed since that run');
  await expect(page.getByRole('button', { name: /^Accept/ })).toBeDisabled();
  await rows.nth(0).click();
  await page.keyboard.press('a');
  await expect(page.getByRole('list', { name: 'Changed guards' })).toContainText('Loosermax_key_events 3 → 9');
  await expectAccessible(page);
  await page.keyboard.press('r');
  await page.getByLabel('Why it is right').fill('Notes are stored now');
  await page.getByRole('button', { name: 'Accept 2 changes' }).click();
  await page.getByRole('button', { name: 'Rerun 2 scenarios' }).click();
  await expectSummary(page, '2 failed, 2 passed');
});
