import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { ROOT } from '../../../scripts/commands.mjs';
import { electronFlags, electronPath } from '../../../scripts/electron-runtime.mjs';

export interface App {
  electron: ElectronApplication;
  page: Page;
}

export interface LaunchOptions {
  /** Undefined removes a variable. */
  env?: Record<string, string | undefined>;
}

/** Starts the built app, which keeps its settings below `home` and nowhere else. */
export async function launchApp(home: string, paths: string[], { env }: LaunchOptions = {}): Promise<App> {
  // With a TERM, the app takes its PATH as given and does not ask the login shell.
  const variables = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, TERM: 'xterm-256color', ...env };
  const electron = await _electron.launch({
    executablePath: electronPath(),
    args: [
      ...electronFlags(),
      '--disable-background-networking',
      `--user-data-dir=${join(home, 'user-data')}`,
      ROOT,
      ...paths,
    ],
    env: Object.fromEntries(
      Object.entries(variables).filter((entry): entry is [string, string] => entry[1] !== undefined),
    ),
  });
  return { electron, page: await electron.firstWindow() };
}
