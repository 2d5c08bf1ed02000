import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { readStat } from '../../runner/process/proc.ts';
import { expect, expectStatus, scenarioRow, test, writeFiles } from './support/app.ts';
import { packageInto, withPackagedApp } from './support/packaged.ts';

/** Packaging copies and rewrites 250 MB. */
const PACKAGING_TIMEOUT_MS = 10 * 60_000;

let scratch: string;
let executable: string;
const resource = (path: string): string => join(executable, '../resources', path);

test.beforeAll(async () => {
  test.setTimeout(PACKAGING_TIMEOUT_MS);
  scratch = realpathSync(mkdtempSync(join(tmpdir(), 'ttyproof-packaged-')));
  executable = await packageInto(join(scratch, 'moved app'));
});
test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function scenario(argv: string[], text: string, presentation = 'pty'): string {
  return JSON.stringify({
    target: { command: { argv, presentation } },
    timeout: '100s',
    steps: [{ waitForText: text }],
  });
}

async function runAll(page: Page, listed: string): Promise<void> {
  await scenarioRow(page, listed).waitFor();
  await page.keyboard.press('Control+Shift+r');
}

test("from a launcher, it runs a PTY scenario, a native one, and a program on the login shell's PATH", async ({
  folder,
}) => {
  writeFiles(folder, {
    '.bash_profile': 'echo Welcome; PATH="$HOME/own-tools:$PATH"\n',
    'own-tools/only-mine': '#!/bin/sh\necho found on my PATH\n',
    'project/pty.scenario.yaml': scenario(['tty'], '/dev/pts/'),
    'project/native.scenario.yaml': scenario(['sh', '-c', 'echo in a window; cat'], 'in a window', 'native-terminal'),
    'project/login.scenario.yaml': scenario(['only-mine'], 'found on my PATH'),
  });
  chmodSync(join(folder, 'own-tools/only-mine'), 0o755);
  await withPackagedApp(executable, folder, async (page) => {
    await runAll(page, 'pty');
    for (const name of ['pty', 'native', 'login']) await expectStatus(page, name, 'PASSED');
  });
  const { data } = PNG.sync.read(readFileSync(join(folder, 'project/.ttyproof/native/window.png')));
  expect(new Set(data).size, 'the window has text in it').toBeGreaterThan(10);
});

test('its reaper ends a target when the app is killed', async ({ folder }) => {
  const pidFile = join(folder, 'pid');
  const stubborn = ['sh', '-c', 'trap "" HUP; echo $$ > "$0.new"; mv "$0.new" "$0"; exec sleep 300', pidFile];
  writeFiles(folder, { 'project/stubborn.scenario.yaml': scenario(stubborn, 'never') });
  await withPackagedApp(executable, folder, async (page) => {
    await runAll(page, 'stubborn');
    await expect.poll(() => existsSync(pidFile)).toBe(true);
  });
  await expect.poll(() => readStat(Number(readFileSync(pidFile, 'utf8')))?.dead ?? true).toBe(true);
});

test('the scripts of other processes are unpacked with all that they require, and NODE_OPTIONS is ignored', () => {
  for (const name of ['bridge', 'reaper', 'worker']) {
    const script = resource(`app.asar.unpacked/dist/${name}.cjs`);
    const required = [...readFileSync(script, 'utf8').matchAll(/\brequire\d*(?:\.resolve)?\("([^"]+)"\)/g)]
      .map(([, id = '']) => id)
      .filter((id) => !isBuiltin(id));
    const load = `${JSON.stringify(required)}.forEach(require("node:module").createRequire(process.argv[1]))`;
    execFileSync(executable, ['--eval', load, script], {
      cwd: '/',
      env: { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '--require=/absent' },
    });
  }
  const others = ['app.asar.unpacked/dist/recorder.swift', 'THIRD-PARTY-NOTICES.txt', 'LICENSE.txt'];
  expect(others.filter((path) => !existsSync(resource(path)))).toEqual([]);
});
