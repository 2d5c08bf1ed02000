import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import type { AxeResults } from 'axe-core';
import { ROOT } from '../../../scripts/commands.mjs';
import { type App, type LaunchOptions, launchApp } from './launch.ts';

export { expect };

interface Fixtures {
  /** A fresh folder that is removed after the test. */
  folder: string;
  /** Starts the app on some paths. It is closed after the test, which fails if its page threw an error. */
  launch(paths?: string[], options?: LaunchOptions): Promise<App>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ttyproof-desktop-')));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  },
  launch: async ({ folder }, use) => {
    const apps: App[] = [];
    const errors: string[] = [];
    await use(async (paths = [], options) => {
      const app = await launchApp(join(folder, '.app'), paths, options);
      app.page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      apps.push(app);
      return app;
    });
    for (const { electron } of apps) await electron.close();
    expect(errors).toEqual([]);
  },
});

export function writeFiles(folder: string, files: Record<string, string>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Runs the built CLI, and returns each scenario's status by name. */
export function runCli(cwd: string, ...args: string[]): Record<string, string> {
  const cli = [join(ROOT, 'dist', 'ttyproof.cjs'), 'run', '--reporter', 'json', ...args];
  const { stdout, stderr } = spawnSync(process.execPath, cli, { cwd, encoding: 'utf8' });
  if (!stdout) throw new Error(stderr);
  const { results } = JSON.parse(stdout) as { results: { name: string; status: string }[] };
  return Object.fromEntries(results.map(({ name, status }) => [name, status]));
}

export function scenarioRow(page: Page, name: string): Locator {
  return page.getByRole('treeitem').filter({ has: page.getByText(name, { exact: true }) });
}

export async function expectStatus(page: Page, name: string, status: string): Promise<void> {
  await expect(scenarioRow(page, name).getByRole('img', { name: status })).toBeVisible();
}

/** Opens a path through the app's dialog, as if the user had picked it there. */
export async function openByDialog({ electron, page }: App, path: string, shortcut = 'ControlOrMeta+o'): Promise<void> {
  await electron.evaluate(({ dialog }, picked) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [picked] });
  }, path);
  await page.getByRole('navigation').waitFor();
  await page.keyboard.press(shortcut);
}

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** Fails on any serious or critical violation. A target's own colours, in a terminal, are not ours to judge. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(readFileSync(AXE, 'utf8'));
  const { violations } = (await page.evaluate(
    `axe.run({ exclude: ['.xterm-rows'] }, { iframes: false, preload: false, resultTypes: ['violations'] })`,
  )) as AxeResults;
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual(
    [],
  );
}

/** What xterm.js has drawn of the run in the workbench. */
export function screenOf(page: Page): Locator {
  return page.getByRole('figure', { name: 'Screen', exact: true }).locator('.xterm-rows');
}

export async function expectSummary(page: Page, summary: string | RegExp): Promise<void> {
  await expect(page.getByRole('contentinfo').getByRole('status')).toHaveText(summary);
}
