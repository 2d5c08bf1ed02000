import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { AppCommand } from './find.ts';

/** An app that lacks a library, a display or its sandbox has ended long before this. */
const STARTUP_MS = 2000;
const MAX_LOG_BYTES = 4096;

/** A pipe would break when the CLI exits, so the app's errors go to a file that has no name. */
function openLog(): number {
  const file = join(tmpdir(), `ttyproof-open-${randomUUID()}`);
  const fd = openSync(file, 'wx+', 0o600);
  unlinkSync(file);
  return fd;
}

function readLog(fd: number): string {
  const bytes = Buffer.alloc(MAX_LOG_BYTES);
  return bytes.toString('utf8', 0, readSync(fd, bytes, 0, bytes.length, 0)).trim();
}

/** Starts the app so that it outlives the CLI. If it fails at once, this resolves to why. */
export function startApp([program, ...args]: AppCommand, path: string): Promise<string | undefined> {
  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const log = openLog();
  const app = spawn(program, [...flags, ...args, path], {
    detached: true,
    stdio: ['ignore', 'ignore', log],
    // An editor built on Electron may leave this set in its terminal, which would turn the app into plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  let timer: NodeJS.Timeout;
  return new Promise<string | undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), STARTUP_MS);
    app.on('error', ({ message }) => resolve(message));
    app.on('exit', (code, signal) =>
      resolve(code === 0 ? undefined : `it ended with ${signal ?? `exit code ${code}`}\n${readLog(log)}`.trim()),
    );
  }).finally(() => {
    clearTimeout(timer);
    app.removeAllListeners('exit').unref();
    closeSync(log);
  });
}
