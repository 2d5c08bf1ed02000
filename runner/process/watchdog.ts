import { nodeCommand } from '../dist.ts';
import { type Feed, startDetached } from './detached.ts';

/** Something that must not outlive the runner. */
export type Duty = { markerBase: number } | { leader: number } | { folder: string };

/**
 * A shell holds the duties for almost no cost, and starts Node only if the runner dies without saying "done".
 * Each line that it reads adds a duty (+) or lifts one (-).
 */
const HOLD_UNTIL_EOF =
  'cd /; duties=$(command -p cat); case $duties in *done) ;; *) printf "%s\\n" "$duties" | "$@" ;; esac';

let tell: Feed | undefined;
let openDuties = 0;

function start(): Feed {
  const { argv, env } = nodeCommand('reaper.cjs');
  const feed = startDetached(
    process.platform === 'win32' ? argv : ['/bin/sh', '-c', HOLD_UNTIL_EOF, 'ttyproof-watchdog', ...argv],
    { ...process.env, ...env, NODE_OPTIONS: undefined },
  );
  process.on('exit', () => {
    if (openDuties === 0) feed('done');
  });
  return feed;
}

/** Has a detached process see to the duty if this one dies. Returns the function that lifts it. */
export function guard(duty: Duty): () => void {
  tell ??= start();
  const line = `${JSON.stringify(duty)}\n`;
  tell(`+${line}`);
  openDuties++;
  return () => {
    tell?.(`-${line}`);
    openDuties--;
  };
}
