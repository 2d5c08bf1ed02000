import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { ROOT } from '../../../scripts/commands.mjs';

/** The recorder, as a person works it. */
export function recorderOf(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const screen = page.getByRole('figure', { name: 'The program' }).locator('pre');
  const input = page.getByLabel('Input to the program');
  const steps = page.getByRole('region', { name: 'Steps' });
  const answer = async (...answers: string[]): Promise<void> => {
    const dialog = page.getByRole('dialog');
    for (const [index, text] of answers.entries()) await dialog.locator('input').nth(index).fill(text);
    await dialog.locator('[type=submit]').click();
    await dialog.waitFor({ state: 'detached' });
  };
  return {
    button,
    screen,
    steps,
    answer,
    see: (text: string | RegExp) => expect(screen).toContainText(text),
    async start(command: string, file: string, adjust?: () => Promise<unknown>) {
      await button('Recorder').click();
      await page.getByRole('textbox', { name: 'Command' }).fill(command);
      await page.getByLabel('Save as').fill(file);
      await adjust?.();
      await button('Start recording').click();
      await expect(input).toBeFocused();
    },
    /** Drags over some text in an 80x24 terminal. */
    async select(text: string) {
      const rows = ((await screen.textContent()) ?? '').split('\n');
      const row = rows.findIndex((line) => line.includes(text));
      const { x = 0, y = 0, width = 0, height = 0 } = (await input.boundingBox()) ?? {};
      const moveTo = (column: number) =>
        page.mouse.move(x + ((column + 0.5) * width) / 80, y + ((row + 0.5) * height) / 24);
      const column = rows[row]?.indexOf(text) ?? 0;
      await page.keyboard.down('Shift');
      await moveTo(column);
      await page.mouse.down();
      await moveTo(column + text.length - 1);
      await page.mouse.up();
      await page.keyboard.up('Shift');
      await expect(page.getByLabel('Text to assert')).toHaveValue(text);
    },
    /** Uses a tool, and waits for what it writes down. */
    async use(tool: string, written: string, ...answers: string[]) {
      await button(tool).click();
      if (answers.length > 0) await answer(...answers);
      await expect(steps).toContainText(written);
    },
    async verify() {
      await button('Finish and verify').click();
      await button('Back to recording').waitFor({ timeout: 100_000 });
      await expect(page.getByRole('region', { name: 'Result' })).toContainText('3 of 3 replays passed', { timeout: 1 });
    },
    async save() {
      await button('Save').click();
      await button('Record another').waitFor();
    },
  };
}

/** Why each of these runs of the built CLI did not pass. A run that passed gives the empty text. */
export function reasons(cwd: string, file: string, repeat: number): string[] {
  const cli = [join(ROOT, 'dist', 'ttyproof.cjs'), 'run', file, '--repeat', `${repeat}`, '--reporter', 'json'];
  const { stdout } = spawnSync(process.execPath, cli, { cwd, encoding: 'utf8' });
  const { results } = JSON.parse(stdout) as { results: { status: string; reason: string }[] };
  return results.map(({ status, reason }) => (status === 'PASSED' ? '' : `${status}: ${reason}`));
}
