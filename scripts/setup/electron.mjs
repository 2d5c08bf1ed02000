import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { capture } from '../commands.mjs';
import { ELECTRON_PACKAGE, findElectron } from '../electron-runtime.mjs';
import { installFallbackRuntime } from './electron-fallback.mjs';

// A firewall that drops packets would otherwise hang set-up. This is enough for 120 MB on a slow line.
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

export function installElectron() {
  if (findElectron()) return;
  const installer = join(ELECTRON_PACKAGE, 'install.js');
  if (!existsSync(installer)) throw new Error('Electron cannot be installed until the npm packages are.');

  console.log('Downloading Electron…');
  const { problem } = capture([process.execPath, installer], { timeout: DOWNLOAD_TIMEOUT_MS });
  if (!problem) return;

  const failure = `Electron's download failed (${problem.match(/^\w*Error.*/m)?.[0] ?? problem}).`;
  const advice = 'Check the network, or set ELECTRON_MIRROR to a mirror that you can reach.';
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error(`${failure}\n${advice}`);

  console.log(`${failure} Trying the runtime on conda-forge…`);
  try {
    installFallbackRuntime();
  } catch (error) {
    throw new Error(`${failure}\n${advice}\nThe fallback failed too: ${error.message}`);
  }
}
