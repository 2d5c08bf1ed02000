import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { nodeCommand } from '../dist.ts';

/** Something that must not outlive the runner. */
export type Duty = { markerBase: number } | { leader: number } | { folder: string };

/**
 * A shell holds the duties for almost no cost, and starts Node only if the runner dies without saying "done".
 * Each line that it reads adds a duty (+) or lifts one (-).
 */
const HOLD_UNTIL_EOF = 'duties=$(command -p cat); case $duties in *done) ;; *) printf "%s\\n" "$duties" | "$@" ;; esac';

let pipe: Socket | undefined;
let openDuties = 0;

function start(): Socket {
  const { argv, env } = nodeCommand('reaper.cjs');
  const [program, ...args] =
    process.platform === 'win32' ? argv : ['/bin/sh', '-c', HOLD_UNTIL_EOF, 'ttyproof-watchdog', ...argv];
  const child = spawn(program as string, args, {
    cwd: '/',
    env: { ...process.env, ...env, NODE_OPTIONS: undefined },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    windowsHide: true,
  });
  const stdin = child.stdin as Socket;
  // Losing the watchdog must not fail a run: the runner still cleans up after itself.
  child.on('error', () => {});
  stdin.on('error', () => {});
  child.unref();
  stdin.unref();
  process.on('exit', () => {
    if (openDuties === 0) stdin.write('done');
  });
  return stdin;
}

/** Has a detached process see to the duty if this one dies. Returns the function that lifts it. */
export function guard(duty: Duty): () => void {
  pipe ??= start();
  const line = `${JSON.stringify(duty)}\n`;
  pipe.write(`+${line}`);
  openDuties++;
  return () => {
    pipe?.write(`-${line}`);
    openDuties--;
  };
}
