import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Bridge, Channel } from '../../shared/ipc.ts';
import { expect, expectSummary, runCli, screenOf, test, writeFiles } from './support/app.ts';
import { printing } from './support/scenarios.ts';

declare const ttyproof: Bridge<File>;

test('the page has no Node, inline script, permissions or way out', async ({ folder, launch }) => {
  const project = writeFiles(join(folder, 'p'), { 'a.scenario.yaml': printing('one') });
  const { page, electron } = await launch([project]);
  await expectSummary(page, '1 not run');
  const found = await page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    return {
      globals: ['require', 'process', 'Buffer', 'ran'].filter((name) => name in window),
      popup: window.open('about:blank'),
      fetched: await fetch('main.css').then(Boolean, () => false),
      notifications: await Notification.requestPermission(),
      clipboard: (await navigator.permissions.query({ name: 'clipboard-read' as PermissionName })).state,
    };
  });
  expect(found).toEqual({ globals: [], popup: null, fetched: false, notifications: 'denied', clipboard: 'denied' });

  const prevented = await electron.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0] as Electron.BrowserWindow;
    return new Promise((resolve) => {
      webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
      void webContents.executeJavaScript('location.href = "main.css"');
    });
  });
  expect(prevented).toBe(true);

  // Even our own page, with our own preload script, is not served in another window.
  const stranger = await electron.evaluate(async ({ BrowserWindow, app }, url) => {
    const other = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${app.getAppPath()}/dist/preload.cjs` },
    });
    await other.loadURL(url);
    return other.webContents.executeJavaScript('ttyproof.request("project:stop")');
  }, page.url());
  expect(stranger).toEqual({ error: 'the request is not from the app' });
});

test('main reads only regular files of runs in the opened folder', async ({ folder, launch }) => {
  const project = writeFiles(join(folder, 'p'), { 'a.scenario.yaml': printing('one'), 'secret.txt': 'secret' });
  const [download, elsewhere] = [join(folder, 'download'), join(project, '.ttyproof', 'a')];
  runCli(project);
  runCli(project, '--out', download);
  const run = join(download, 'a');
  for (const name of ['transcript.txt', 'widths.tsv']) rmSync(join(run, name));
  writeFiles(download, { 'neighbour.txt': '', 'linked/raw.bin': '', 'piped/raw.bin': '' });
  symlinkSync(join(project, 'secret.txt'), join(run, 'transcript.txt'));
  symlinkSync(project, join(run, 'captures'));
  symlinkSync(elsewhere, join(download, 'b'));
  symlinkSync(join(elsewhere, 'trace.jsonl'), join(download, 'linked', 'trace.jsonl'));
  execFileSync('mkfifo', [join(run, 'widths.tsv'), join(download, 'piped', 'trace.jsonl')]);

  const { page } = await launch([download]);
  await expect(screenOf(page)).toContainText('one');
  // With one run in the folder, there is no list.
  await expect(page.getByRole('tree')).toBeHidden();
  const request = (channel: string, input: unknown) =>
    page.evaluate(([name, data]) => ttyproof.request(name as Channel, data), [channel, input]);
  const read = (from: string, path: string) => request('run:read', { folder: from, path, from: 0, length: 100 });

  expect(await read(run, 'raw.bin')).toEqual({ value: new Uint8Array(readFileSync(join(run, 'raw.bin'))) });
  for (const path of ['transcript.txt', 'captures/secret.txt', 'widths.tsv', '../neighbour.txt'])
    expect(await read(run, path), path).toEqual({ value: undefined });
  for (const outside of [elsewhere, join(download, 'b')])
    expect(await read(outside, 'raw.bin')).toEqual({ error: `${outside} is outside the opened folders` });
  expect(JSON.stringify(await request('run:files', { folder: run }))).not.toMatch(/transcript|widths|secret/);

  for (const [channel, input, error] of [
    ['run:read', { folder: run, path: 'raw.bin', from: -1, length: 1 }, 'invalid run:read request'],
    ['constructor', undefined, 'no such channel'],
    ['open:dropped', project, 'only a drop'],
    ['open:recent', project, 'not a recent project'],
  ] as const)
    expect(await request(channel, input)).toEqual({ error: expect.stringContaining(error) });
});
