// What the set-up, start and test scripts share: the checkout's root, and running programs in it.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(fileURLToPath(import.meta.url), '..', '..');

/** Runs a program on this terminal, and returns its exit code. */
export function run([program, ...args], options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${program} (${error.code}).`);
  return status ?? 1;
}

/** Runs a program quietly. `problem` is set if it failed, and `missing` if there is no such program. */
export function capture([program, ...args], options = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
    ...options,
  });
  const problem = status === 0 ? undefined : error?.message || stderr.trim() || `${program} failed`;
  return { stdout: stdout ?? '', problem, missing: error?.code === 'ENOENT' };
}

export function buildOrExit() {
  const status = run([process.execPath, 'scripts/build.mjs']);
  if (status !== 0) process.exit(status);
}
