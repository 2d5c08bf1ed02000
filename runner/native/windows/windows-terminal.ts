import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { lstatSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../process/which.ts';
import { type Host, REQUESTED_SIZE, WINDOW_TITLE } from '../host.ts';
import { steadyPicture } from '../paint.ts';
import { captureWindow } from './capture.ts';
import { findWindow, postMessage } from './win32.ts';

const WINDOW_CLASS = 'CASCADIA_HOSTING_WINDOW_CLASS';
const WM_CLOSE = 0x10;

/** The Store's wt.exe is an app execution alias, a kind of link that `stat` cannot follow. */
function findWt(): string | undefined {
  const alias = join(process.env.LOCALAPPDATA ?? '', 'Microsoft', 'WindowsApps', 'wt.exe');
  return lstatSync(alias, { throwIfNoEntry: false }) ? alias : findProgram('wt');
}

function wtArguments(title: string, command: readonly string[]): string[] {
  return [
    // Focus mode has no tab row, so the client area is the terminal alone.
    ...['--window', 'new', '--focus', '--size', `${REQUESTED_SIZE.cols},${REQUESTED_SIZE.rows}`],
    ...['new-tab', '--title', title, '--suppressApplicationTitle', '--'],
    // wt splits at a semicolon even inside an argument.
    ...command.map((word) => word.replaceAll(';', '\\;')),
  ];
}

export const windowsTerminal: Host = {
  name: 'windows-terminal',
  label: 'Windows Terminal',
  platform: 'win32',
  missing: () => (findWt() ? undefined : 'Run winget install Microsoft.WindowsTerminal, and keep its wt.exe alias on.'),

  /** `wt --version` opens a dialog. The alias points into a folder named after the package and its version. */
  async version() {
    const program = findWt() as string;
    const path = lstatSync(program).isSymbolicLink() ? readlinkSync(program) : program;
    return /\d+(\.\d+){3}/.exec(path)?.[0] ?? 'unknown';
  },

  async launch(scope, { argv, env, connected }) {
    const title = `${WINDOW_TITLE}-${randomUUID()}`;
    const ourWindow = () => findWindow(WINDOW_CLASS, title) || undefined;
    // Not owned: this process may become the one that holds the user's windows too, so it is never killed.
    const wt = spawn(findWt() as string, wtArguments(title, argv), {
      env: { ...process.env, NODE_OPTIONS: undefined, ...env },
      detached: true,
      stdio: 'ignore',
    });
    wt.on('error', (error) => scope.fail(error));
    wt.on('exit', (code) => code && scope.fail(new Error(`wt exited with code ${code}; it must be 1.17 or later`)));
    wt.unref();
    // The tab closes with the bridge, unless its profile says never to. A handle may be reused, so look again.
    scope.defer(() => {
      const window = ourWindow();
      if (window) postMessage(window, WM_CLOSE, 0, 0);
    });
    await scope.wait(connected);
    const window = await scope.poll(async () => ourWindow());
    const picture = (): Promise<Uint8Array> => steadyPicture(async () => captureWindow(window));
    return { placed: async () => void (await picture()), picture };
  },
};
