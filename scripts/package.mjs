// Builds, then packages the desktop app into release/. Arguments go to electron-builder.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildOrExit, ROOT, run } from './commands.mjs';
import { electronDist, electronVersion } from './electron-runtime.mjs';

const args = process.argv.slice(2);

function packageApp() {
  return run([
    process.execPath,
    'node_modules/electron-builder/cli.js',
    '--publish=never',
    // The Electron that set-up installed and the tests ran on, so that there is no second download.
    `--config.electronDist=${electronDist()}`,
    `--config.electronVersion=${electronVersion()}`,
    ...args,
  ]);
}

/** It unpacks into a folder named ttyproof, as `ttyproof open` expects below /opt. */
function archiveForLinux() {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const folder = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  const archive = `release/ttyproof-desktop-${version}-linux-${process.arch}.tar.gz`;
  console.log(`Writing ${archive}`);
  const options = [`--transform=s/^${folder}/ttyproof/`, '--owner=0', '--group=0'];
  return run(['tar', '-czf', archive, ...options, '-C', 'release', folder]);
}

buildOrExit();
process.exitCode = packageApp() || (process.platform === 'linux' && args.length === 0 ? archiveForLinux() : 0);
