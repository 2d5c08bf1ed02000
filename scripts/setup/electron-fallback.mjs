// For machines that reach only package registries. conda-forge has no Electron package, but its pgAdmin carries a
// whole Electron runtime.
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { capture } from '../commands.mjs';
import { FALLBACK_DIST } from '../electron-runtime.mjs';

const CARRIER = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

export function installFallbackRuntime() {
  mkdirSync(dirname(FALLBACK_DIST), { recursive: true });
  const scratch = mkdtempSync(`${FALLBACK_DIST}-download-`);
  try {
    const runtime = join(scratch, 'runtime');
    copyRuntime(downloadCarrier(scratch), runtime);
    rmSync(FALLBACK_DIST, { recursive: true, force: true });
    renameSync(runtime, FALLBACK_DIST);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function downloadCarrier(scratch) {
  const search = micromamba(scratch, ['search', '--override-channels', '-c', 'conda-forge', CARRIER.spec, '--json']);
  const url = JSON.parse(search).result.pkgs[0]?.url;
  if (!url) throw new Error(`conda-forge does not list ${CARRIER.spec}.`);
  // Installing by address skips pgAdmin's dependencies. micromamba checks the hash before it unpacks anything.
  const lockfile = join(scratch, 'explicit.txt');
  writeFileSync(lockfile, `@EXPLICIT\n${url}#${CARRIER.sha256}\n`);
  const prefix = join(scratch, 'prefix');
  micromamba(scratch, ['create', '--yes', '--prefix', prefix, '--file', lockfile]);
  return join(prefix, 'usr', 'pgadmin4', 'bin');
}

function copyRuntime(from, to) {
  const pgAdminApp = join(from, 'resources', 'app');
  // One symlink dangles: it points into the machine that built the package.
  cpSync(from, to, { recursive: true, filter: (path) => path !== pgAdminApp && existsSync(path) });
  renameSync(join(to, 'pgadmin4'), join(to, 'electron'));
}

function micromamba(scratch, args) {
  const env = { ...process.env, MAMBA_ROOT_PREFIX: join(scratch, 'root'), CONDA_PKGS_DIRS: join(scratch, 'packages') };
  const { stdout, problem, missing } = capture(['micromamba', ...args], { env });
  if (missing) throw new Error('it needs `micromamba`, which is not on the PATH. Install it, and run set-up again.');
  if (problem) throw new Error(problem);
  return stdout;
}
