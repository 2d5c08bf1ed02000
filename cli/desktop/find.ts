import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { distFile } from '../../runner/dist.ts';
import { UsageError } from '../../runner/errors.ts';
import { findProgram } from '../../runner/process/which.ts';

/** The executable, and the arguments that make it our app. */
export type AppCommand = [string, ...string[]];

export const APP_VARIABLE = 'TTYPROOF_APP';
/** These two follow electron-builder.yml. */
const EXECUTABLE = 'ttyproof-desktop';
const IN_MAC_BUNDLE = 'Contents/MacOS/ttyproof';

function installPlaces(): string[] {
  if (process.platform === 'darwin')
    return [homedir(), '/'].map((top) => join(top, 'Applications/ttyproof.app', IN_MAC_BUNDLE));
  const { LOCALAPPDATA, ProgramFiles } = process.env;
  const folders =
    process.platform === 'win32'
      ? [LOCALAPPDATA && join(LOCALAPPDATA, 'Programs'), ProgramFiles]
      : [join(homedir(), '.local/opt'), '/opt'];
  return folders.flatMap((folder) => (folder ? join(folder, 'ttyproof', EXECUTABLE) : []));
}

function namedApp(given: string): AppCommand {
  const program = [given, join(given, EXECUTABLE), join(given, IN_MAC_BUNDLE)]
    .map((candidate) => findProgram(candidate))
    .find(Boolean);
  if (!program)
    throw new UsageError(`${APP_VARIABLE} is ${given}, which is neither the app's executable nor its folder`);
  return [program];
}

/** The npm package has neither the app's bundle nor the script that knows where set-up put Electron. */
function checkoutApp(): AppCommand | undefined {
  const root = distFile('..');
  const runtime = join(root, 'scripts/electron-runtime.mjs');
  if (!existsSync(runtime) || !existsSync(distFile('electron-main.cjs'))) return undefined;
  const { findElectron } = createRequire(import.meta.filename)(runtime) as {
    findElectron(): { executable: string } | undefined;
  };
  const electron = findElectron();
  return electron && [electron.executable, root];
}

export function findApp(): AppCommand | undefined {
  const given = process.env[APP_VARIABLE];
  if (given) return namedApp(given);
  const installed = [...installPlaces(), EXECUTABLE].map((candidate) => findProgram(candidate)).find(Boolean);
  return installed ? [installed] : checkoutApp();
}
