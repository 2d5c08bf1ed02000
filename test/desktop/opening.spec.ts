import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  expect,
  expectAccessible,
  openByDialog,
  runCli,
  scenarioRow,
  screenOf,
  test,
  writeFiles,
} from './support/app.ts';
import { printing } from './support/scenarios.ts';

test('runs open by argument, drop and dialog, damaged ones as far as they go', async ({ folder, launch }) => {
  const project = writeFiles(join(folder, 'p'), {
    'fine.scenario.yaml': printing('good'),
    'wrong.scenario.yaml': printing('Stored', 'Saved'),
  });
  const download = join(folder, 'download');
  const shard = join(download, 'linux', '.ttyproof');
  runCli(project, '--out', shard);
  const trace = readFileSync(join(shard, 'fine', 'trace.jsonl'), 'utf8');
  writeFiles(download, {
    'other/cut/trace.jsonl': trace.slice(0, -20),
    'other/cut/raw.bin': 'good\r\n',
    'other/newer/trace.jsonl': trace.replace('"version":1', '"version":99'),
    'notes.txt': '',
  });

  const app = await launch([download]);
  const { page } = app;
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('"Saved"');
  await expect(screenOf(page)).toContainText('Stored');
  await expect(scenarioRow(page, 'linux/.ttyproof')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('F8');
  await expect(page.getByRole('main')).toContainText('The trace is damaged at line');
  await expect(screenOf(page)).toContainText('good');
  await page.keyboard.press('F8');
  await expect(page.getByRole('alert')).toContainText('format version 99');

  const session = await page.context().newCDPSession(page);
  const drop = async (path: string): Promise<void> => {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await session.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
  };
  await drop(join(shard, 'wrong', 'recording.cast'));
  await expect(page.getByText('Recording', { exact: true })).toBeVisible();
  await expect(screenOf(page)).toContainText('Stored');
  await drop(join(download, 'notes.txt'));
  await expect(page.getByRole('log')).toContainText('notes.txt cannot be opened');

  await openByDialog(app, join(shard, 'fine'), 'ControlOrMeta+Shift+o');
  await expect(screenOf(page)).toContainText('good');
  await drop(join(project, 'fine.scenario.yaml'));
  await expect(scenarioRow(page, 'fine')).toHaveAttribute('aria-selected', 'true');
});
