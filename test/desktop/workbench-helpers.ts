import type { Locator, Page } from '@playwright/test';
import { expect } from './support/app.ts';

export const region = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });
export const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name, exact: true });
export const fact = (scope: Page | Locator, label: string): Locator => scope.locator(`dd[data-fact="${label}"]`);
export const options = (page: Page, list: string): Locator =>
  page.getByRole('listbox', { name: list, exact: true }).getByRole('option');
export const selected = (page: Page, list: string): Locator =>
  options(page, list).and(page.locator('[aria-selected="true"]'));

/** What xterm.js has painted. */
export const screen = (page: Page): Locator => region(page, 'Terminal').locator('.xterm-rows');

export async function showTab(page: Page, name: string): Promise<void> {
  await page.getByRole('tab', { name }).click();
}

export async function clickCell(page: Page, row: number, column: number, { cols = 80, rows = 24 } = {}): Promise<void> {
  await expect(screen(page).locator('> div')).toHaveCount(rows);
  const grid = button(page, 'Inspect a cell');
  const { width = 0, height = 0 } = (await grid.boundingBox()) ?? {};
  await grid.click({ position: { x: (width * (column - 0.5)) / cols, y: (height * (row - 0.5)) / rows } });
}

/** A scenario file that runs a bash script. */
export function bashScenario(script: string, steps: unknown[], keys = {}): string {
  return JSON.stringify({ target: { command: { argv: ['bash', '-c', script] } }, steps, ...keys }, undefined, 2);
}
