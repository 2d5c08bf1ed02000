import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RUN_FILES } from '../../shared/artifacts/names.ts';
import { expect, expectAccessible, expectStatus, expectSummary, screenOf, test, writeFiles } from './support/app.ts';
import { printing, shellScenario } from './support/scenarios.ts';

function isAlive(pid: number): boolean {
  const states = execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' });
  return new RegExp(`^ *${pid} +[^Z ]`, 'm').test(states);
}

test('output shows while the target runs, and stopping or quitting leaves evidence but no process', async ({
  folder,
  launch,
}) => {
  const [gate, pids] = [join(folder, 'gate'), join(folder, 'pids')];
  execFileSync('mkfifo', [gate]);
  const script = `sleep 600 & echo $$ $! > ${pids}; echo first; cat ${gate}; read never`;
  const project = writeFiles(join(folder, 'p'), {
    'slow.scenario.yaml': shellScenario(script, [{ waitForText: 'never' }]),
  });
  const survivors = (): number[] => readFileSync(pids, 'utf8').split(' ').map(Number).filter(isAlive);
  const { page, electron } = await launch([project]);

  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(screenOf(page)).toContainText('first');
  writeFileSync(gate, '<b>second</b>\n');
  await expect(screenOf(page)).toContainText('<b>second</b>');
  await expectStatus(page, 'slow', 'Running');
  await expect(page.getByRole('contentinfo')).toContainText('0 of 1');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Stop' }).click();
  await expectSummary(page, '1 failed');
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('The run was interrupted');
  expect(survivors()).toEqual([]);

  await page.getByRole('button', { name: 'Run failed' }).click();
  await expect(screenOf(page)).toHaveText(/^first\s*$/);
  expect(survivors()).toHaveLength(2);
  await electron.close();
  expect(survivors()).toEqual([]);
  const run = join(project, '.ttyproof', 'slow');
  expect(RUN_FILES.filter((name) => !existsSync(join(run, name)))).toEqual([]);
  expect(readFileSync(join(run, 'manifest.tsv'), 'utf8')).toContain('status\tFAILED');
  expect(readFileSync(join(run, 'raw.bin'), 'utf8')).toBe('first\r\n');
});

test("from a launcher, it is usable before the login shell answers, and then uses that shell's PATH", async ({
  folder,
  launch,
}) => {
  const gate = join(folder, 'gate');
  execFileSync('mkfifo', [gate]);
  writeFiles(folder, {
    'tools/only-here': '#!/bin/sh\necho found it\n',
    'home/.profile': `echo Welcome; cat ${gate}; export PATH="${folder}/tools:$PATH"\n`,
    'p/a.scenario.yaml': shellScenario('only-here', [{ waitForText: 'found it' }]),
  });
  chmodSync(join(folder, 'tools/only-here'), 0o755);
  const env = { TERM: undefined, SHELL: '/bin/sh', HOME: join(folder, 'home') };
  const { page } = await launch([join(folder, 'p')], { env });
  await expectSummary(page, '1 not run');
  await page.keyboard.press('ControlOrMeta+Shift+r');
  writeFileSync(gate, '');
  await expectSummary(page, '1 passed');
});

test('watching reruns what is edited, and picks up a new scenario', async ({ folder, launch }) => {
  const project = writeFiles(join(folder, 'p'), {
    'a.scenario.yaml': printing('one'),
    'b.scenario.yaml': printing('two'),
  });
  const { page } = await launch([project]);
  await page.getByRole('button', { name: 'Watch for changes' }).click();
  await expect(page.getByRole('contentinfo')).toContainText('Watching');
  writeFiles(project, { 'b.scenario.yaml': printing('two', 'three'), 'c.scenario.yaml': printing('new') });
  await expectSummary(page, '1 failed, 1 passed, 1 not run');
  await expectStatus(page, 'a', 'Not run');
});
