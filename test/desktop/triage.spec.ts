import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { copyExamples, SEEDED_BUGS, type SeededBugName } from '../support/seeded-bugs.ts';
import { expect, expectAccessible, expectSummary, screenOf, test } from './support/app.ts';

async function clickCell(page: Page, row: number, column: number): Promise<void> {
  const grid = page.getByRole('button', { name: 'Inspect a cell' });
  await expect(screenOf(page)).toContainText('NORMAL');
  const { width = 0, height = 0 } = (await grid.boundingBox()) ?? {};
  await grid.click({ position: { x: ((column - 0.5) / 80) * width, y: ((row - 0.5) / 24) * height } });
}

/** From the failure as it opens to the cause, each in at most three clicks. */
const TRIAGES: Record<SeededBugName, (page: Page, findings: Locator) => Promise<void>> = {
  'bare-lf': async (page, findings) => {
    await expect(findings).toContainText(/bare LF/i);
    await findings.getByRole('button', { name: 'Show the bytes' }).click();
    const output = page.getByRole('listbox', { name: 'Output' });
    await expect(output.getByRole('option', { selected: true })).toContainText(/bare LF/i);
  },
  'row-too-wide': async (page, findings) => {
    await expect(findings).toContainText('81 cells');
    await findings.getByRole('button', { name: 'Show the widths' }).click();
    const widths = page.getByRole('listbox', { name: 'Row widths' });
    await expect(widths.getByRole('option', { selected: true })).toContainText(/81\+1 (wrapped|clipped)/);
  },
  'wrong-status-colour': async (page, findings) => {
    await expect(findings).toContainText('2/6 done');
    await clickCell(page, 23, 40);
    await expect(
      page
        .getByRole('definition')
        .filter({ hasText: /red \(1\)/ })
        .last(),
    ).toBeVisible();
    await page.getByRole('button', { name: /^byte \d+/ }).click();
    await expect(page.getByRole('listbox', { name: 'Output' })).toContainText(/background red/i);
  },
  'one-more-keystroke': async (page, findings) => {
    await expect(findings).toContainText('at most 16 key events');
    await findings.getByRole('button', { name: 'Go to key 17' }).click();
    await expect(page.getByText('17 of 16 over budget')).toBeVisible();
    await page.keyboard.press('ArrowLeft');
    await expect(screenOf(page)).toContainText('Save?');
  },
  'saved-wrongly': async (page, findings) => {
    await expect(findings).toContainText(/Expected.*Return the books(␊|LF)".*Actual.*Return the books"/s);
    await expect(page.locator('.step-line')).toContainText('assertFile');
    await page.getByRole('tab', { name: 'Artifacts' }).click();
    await page.getByRole('option', { name: 'saved-files.tsv' }).click();
    await expect(page.getByRole('row', { name: 'todo.md' })).toContainText('45');
  },
};

for (const [index, { name, scenario }] of SEEDED_BUGS.entries()) {
  test(`the seeded bug ${name} is triaged to its cause`, async ({ folder, launch }) => {
    copyExamples(join(folder, 'p'), name);
    const { page } = await launch([join(folder, 'p', `${scenario}.scenario.yaml`)]);
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    // Half of them in each theme, for axe.
    if (index % 2 === 1) await page.keyboard.press('ControlOrMeta+Shift+l');
    await expectSummary(page, /^1 failed/);
    await TRIAGES[name](page, page.getByRole('region', { name: 'Findings' }));
    await expectAccessible(page);
  });
}
