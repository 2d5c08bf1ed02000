import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import { ROOT } from '../../../scripts/commands.mjs';
import { electronFlags } from '../../../scripts/electron-runtime.mjs';

/** Packages the app, then moves it to `home`, far from this checkout's node_modules. Returns its executable. */
export async function packageInto(home: string): Promise<string> {
  const output = `${home}-output`;
  const args = ['scripts/package.mjs', '--dir', `--config.directories.output=${output}`];
  await promisify(execFile)(process.execPath, args, { cwd: ROOT });
  renameSync(join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`), home);
  return join(home, 'ttyproof-desktop');
}

function devToolsAddress(app: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = '';
    app.stderr?.setEncoding('utf8').on('data', (text) => {
      log += text;
      const [, address] = /DevTools listening on (ws:\/\/127\.0\.0\.1:\S+)\n/.exec(log) ?? [];
      if (address) resolve(address);
    });
    app.on('error', reject).on('exit', () => reject(new Error(`the app ended:\n${log}`)));
  });
}

/**
 * Starts the app on a folder as a desktop launcher does, with no TERM and a bare PATH, and kills it after `use`.
 * Playwright's own launcher needs --inspect, which a fuse turns off.
 */
export async function withPackagedApp(
  executable: string,
  home: string,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  const { DISPLAY, XAUTHORITY, ELECTRON_DISABLE_SANDBOX } = process.env;
  const flags = [...electronFlags(), '--disable-background-networking', '--remote-debugging-port=0'];
  const app = spawn(executable, [...flags, join(home, 'project')], {
    cwd: '/',
    env: { DISPLAY, XAUTHORITY, ELECTRON_DISABLE_SANDBOX, HOME: home, SHELL: '/bin/bash', PATH: '/usr/bin:/bin' },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(app, 'exit');
  try {
    const [context] = (await chromium.connectOverCDP(await devToolsAddress(app))).contexts();
    if (!context) throw new Error('the app has no browser context');
    await use(context.pages()[0] ?? (await context.waitForEvent('page')));
  } finally {
    app.kill('SIGKILL');
    await exited;
  }
}
