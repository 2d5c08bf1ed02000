// Chromium's sandbox needs user namespaces, or else its helper to be setuid root, as an installed package has it.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { capture } from '../commands.mjs';
import { electronFlags, findElectron } from '../electron-runtime.mjs';
import { runAsRoot } from './as-root.mjs';

const SETUID = 0o4000;

export function enableSandbox() {
  const electron = findElectron();
  if (process.platform !== 'linux' || !electron) return;
  if (electronFlags().includes('--no-sandbox') || process.env.ELECTRON_DISABLE_SANDBOX) return;
  if (!capture(['unshare', '--user', '--map-root-user', 'true']).problem) return;

  const helper = join(electron.dist, 'chrome-sandbox');
  const { uid, mode } = statSync(helper);
  if (uid === 0 && mode & SETUID) return;

  console.log(
    "This system denies user namespaces, so Electron's sandbox helper must be setuid root.\n" +
      'A container may deny the helper too. There, set ELECTRON_DISABLE_SANDBOX=1 to go without the sandbox.',
  );
  runAsRoot("enable Electron's sandbox", [['sh', '-c', 'chown root:root "$0" && chmod 4755 "$0"', helper]]);
}
