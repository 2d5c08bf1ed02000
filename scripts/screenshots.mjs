// Takes the pictures in docs/images from the real app, on copies of the examples.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireDisplay, withApp } from '../bench/support/desktop.mjs';
import { scratch, TTYPROOF, timed } from '../bench/support/measure.mjs';
import { buildOrExit, ROOT } from './commands.mjs';

const SIZE = { x: 0, y: 0, width: 1600, height: 900 };

function examples(edit) {
  const project = join(scratch(), 'notes');
  cpSync(join(ROOT, 'scenarios'), project, { recursive: true, filter: (path) => !path.endsWith('.ttyproof') });
  if (!edit) return project;
  const [file, from, to] = edit;
  writeFileSync(join(project, file), readFileSync(join(project, file), 'utf8').replace(from, to));
  timed([...TTYPROOF, 'run'], { cwd: project, expect: 1 });
  return project;
}

function shoot(name, path, arrange) {
  return withApp(path, async (page, app) => {
    await app.evaluate(({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setBounds(size), SIZE);
    await page.waitForFunction((width) => window.innerWidth === width, SIZE.width);
    await page.emulateMedia({ colorScheme: 'dark' });
    await arrange(page);
    await page.mouse.move(0, SIZE.height - 1);
    await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`), animations: 'disabled' });
  });
}

const terminalShows = (page, text) => page.locator('.xterm-rows', { hasText: text }).last().waitFor();

requireDisplay();
buildOrExit();

const regressed = examples(['notes/view.mjs', '} done', '} finished']);
await shoot('triage', join(regressed, 'mobile-add-task.scenario.yaml'), (page) => terminalShows(page, 'finished'));

await shoot('review', regressed, async (page) => {
  await page.getByRole('button', { name: /^Golden review, / }).click();
  await terminalShows(page, 'finished');
});

await shoot('recorder', examples(), async (page) => {
  await page.getByRole('button', { name: 'Recorder', exact: true }).click();
  await page.getByRole('textbox', { name: 'Command' }).fill('node notes/notes.mjs fixtures/today.md');
  await page.getByLabel('Save as').fill('add-task.scenario.yaml');
  await page.getByRole('radio', { name: 'Phone' }).click();
  await page.getByRole('button', { name: 'Start recording' }).click();
  for (const [shown, keys] of [
    ['NORMAL', 'Go'],
    ['INSERT', 'Buy milk'],
    ['Buy milk', 'jk'],
    ['NORMAL', ' w'],
  ]) {
    await terminalShows(page, shown);
    await page.keyboard.type(keys);
  }
  await terminalShows(page, 'Saved');
  await page.getByText('14 keys').waitFor();
});
