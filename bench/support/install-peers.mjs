// The peers live in .cache/peers, apart from our own dependencies.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/commands.mjs';

export const PEERS_FOLDER = join(ROOT, '.cache/peers');
export const PEER_VERSIONS = {
  '@kitlangton/terminal-control': '1.2.1',
  tuistory: '0.11.0',
  '@microsoft/tui-test': '0.0.2',
};

const quietly = { cwd: PEERS_FOLDER, stdio: ['ignore', 'ignore', 'inherit'] };

/** terminal-control needs glibc 2.39. On an older system it runs through the loader of conda-forge's sysroot. */
function terminalControlBinary() {
  const binary = join(PEERS_FOLDER, `node_modules/@kitlangton/terminal-control-linux-${process.arch}-gnu/bin/termctrl`);
  if (spawnSync(binary, ['--version']).status === 0) return binary;
  const libraries = join(PEERS_FOLDER, 'glibc/x86_64-conda-linux-gnu/sysroot/lib64');
  if (!existsSync(libraries))
    execFileSync(
      'micromamba',
      ['create', '-qy', '-p', join(PEERS_FOLDER, 'glibc'), '-c', 'conda-forge', 'sysroot_linux-64=2.39'],
      quietly,
    );
  const wrapper = join(PEERS_FOLDER, 'termctrl');
  writeFileSync(
    wrapper,
    `#!/bin/sh\nexec '${libraries}/ld-linux-x86-64.so.2' --library-path '${libraries}' '${binary}' "$@"\n`,
    { mode: 0o755 },
  );
  return wrapper;
}

/** Installs the peers with their drivers beside them, and returns the environment to run those in. */
export function installPeers() {
  mkdirSync(PEERS_FOLDER, { recursive: true });
  writeFileSync(
    join(PEERS_FOLDER, 'package.json'),
    JSON.stringify({ private: true, type: 'module', dependencies: PEER_VERSIONS }),
  );
  execFileSync('npm', ['install', '--loglevel=error'], quietly);
  cpSync(join(ROOT, 'bench/drivers'), join(PEERS_FOLDER, 'drivers'), { recursive: true });
  return { ...process.env, TERMCTRL_BINARY: terminalControlBinary() };
}
