import { spawn } from 'node:child_process';
import { userInfo } from 'node:os';
import { delimiter } from 'node:path';
import { createInterface } from 'node:readline';

/** A shell that takes longer than this is waiting for something that will not come. */
const SHELL_TIMEOUT_MS = 10_000;
/** Start-up files print things too. */
const MARK = 'ttyproof-path-follows';
/** What a desktop session inherits, if it has a TERM at all. */
const NO_TERMINAL = ['', 'dumb', 'linux', 'unknown'];

function askShell(): Promise<string | undefined> {
  return new Promise((resolve) => {
    // Detached, because an interactive shell takes over any terminal that it finds.
    const shell = spawn(process.env.SHELL || userInfo().shell || '/bin/sh', ['-ilc', `echo ${MARK}; printenv PATH`], {
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
      signal: AbortSignal.timeout(SHELL_TIMEOUT_MS),
      killSignal: 'SIGKILL',
    });
    let previous = '';
    createInterface(shell.stdout).on('line', (line) => {
      if (previous.endsWith(MARK)) resolve(line);
      previous = line;
    });
    shell.on('error', () => resolve(undefined)).on('close', () => resolve(undefined));
  });
}

let adopted: Promise<void> | undefined;

/**
 * A desktop launcher gives an app a bare PATH, without what the user's shell adds to it. A terminal's PATH is left as
 * it is. Await this before looking for a program.
 */
export function adoptLoginPath(): Promise<void> {
  adopted ??= (async () => {
    if (process.platform === 'win32' || !NO_TERMINAL.includes(process.env.TERM ?? '')) return;
    const paths = [await askShell().catch(() => undefined), process.env.PATH];
    process.env.PATH = [...new Set(paths.flatMap((path) => path?.split(delimiter) ?? []))].join(delimiter);
  })();
  return adopted;
}
