import { closeSync, constants, writeSync } from 'node:fs';
import type { Socket } from 'node:net';
import { children } from './children.ts';
import { pipe2, posixSpawn } from './libc.ts';

/** Writes to a process's input. It never throws, even if that process is gone. */
export type Feed = (text: string) => void;

const O_CLOEXEC = 0x80000;
const POSIX_SPAWN_SETSID = 0x80;
/** More than either opaque structure takes in any Linux libc. */
const STRUCTURE_BYTES = 1024;

/** Node's own way loads `child_process` and forks, which adds about 2 ms to every command that runs a scenario. */
function spawnWithoutFork(argv: string[], env: NodeJS.ProcessEnv): Feed {
  const ends = new Int32Array(2);
  if (pipe2(ends, O_CLOEXEC) !== 0) return () => {};
  const [input, feed] = [ends[0] as number, ends[1] as number];
  const [actions, attributes] = [Buffer.alloc(STRUCTURE_BYTES), Buffer.alloc(STRUCTURE_BYTES)];
  posixSpawn.newActions(actions);
  posixSpawn.addCopy(actions, input, 0);
  for (const fd of [1, 2]) posixSpawn.addOpen(actions, fd, '/dev/null', constants.O_WRONLY, 0);
  posixSpawn.newAttributes(attributes);
  posixSpawn.setFlags(attributes, POSIX_SPAWN_SETSID);
  const variables = Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
  posixSpawn.start(null, argv[0] as string, actions, attributes, [...argv, null], [...variables, null]);
  closeSync(input);
  return (text) => {
    try {
      writeSync(feed, text);
    } catch {
      // It has ended, or never started.
    }
  };
}

function spawnByNode([program, ...args]: string[], env: NodeJS.ProcessEnv): Feed {
  const child = children().spawn(program as string, args, {
    cwd: '/',
    env,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    windowsHide: true,
  });
  const stdin = child.stdin as Socket;
  child.on('error', () => {}).unref();
  stdin.on('error', () => {}).unref();
  return (text) => void stdin.write(text);
}

/** Starts a program in a session of its own. It has no output, and its input ends when this process does. */
export const startDetached = process.platform === 'linux' ? spawnWithoutFork : spawnByNode;
