import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const { jobs, runs } = JSON.parse(readFileSync(process.env.PLAN, 'utf8'));

/** Makes one run through `open`, which returns an object with a method for each kind of step, and `close`. */
export async function playRun({ argv, env: ownEnv, files, timeout, steps }, open) {
  const cwd = mkdtempSync(join(tmpdir(), 'peer-'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const env = { PATH: process.env.PATH, HOME: cwd, TERM: 'xterm-256color', LANG: 'C.UTF-8', ...ownEnv };
  const terminal = await open({ argv, cwd, env, timeout });
  try {
    for (const [method, value] of steps) await terminal[method](value);
  } finally {
    await terminal.close();
    rmSync(cwd, { recursive: true, force: true });
  }
}

export async function play(open) {
  const queue = runs.values();
  await Promise.all(
    Array.from({ length: jobs }, async () => {
      for (const run of queue) await playRun(run, open);
    }),
  );
  process.exit(0);
}

export function expectExit(actual, expected) {
  if (actual !== expected) throw new Error(`Expected exit code ${expected}, got ${actual}`);
}
