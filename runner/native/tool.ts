import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import type { Readable } from 'node:stream';
import { BlockedError } from '../errors.ts';
import type { Scope } from './scope.ts';

/** Enough of a helper's output for its last words. */
const KEPT_OUTPUT_CHARS = 2000;
const QUOTED_LINES = 3;
/** Long enough for a person to answer a permission prompt, or for a first compile. */
const TOOL_TIMEOUT_MS = 60_000;

function tail(stream: Readable | null): () => string {
  let text = '';
  stream?.setEncoding('utf8').on('data', (chunk: string) => {
    text = (text + chunk).slice(-KEPT_OUTPUT_CHARS);
  });
  return () => text.trim();
}

export interface ToolResult {
  ok: boolean;
  stdout: string;
  stderr: string;
}

/** Runs a helper to its end. It works during disposal too. */
export function runTool(
  scope: Scope,
  program: string,
  args: readonly string[],
  env = process.env,
): Promise<ToolResult> {
  const child = scope.owner.spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr] = [tail(child.stdout), tail(child.stderr)];
  return new Promise<ToolResult>((resolve) => {
    const giveUp = (reason: string): void => resolve({ ok: false, stdout: '', stderr: reason });
    const timer = setTimeout(giveUp, TOOL_TIMEOUT_MS, `${program} did not answer`).unref();
    child.on('error', (error) => giveUp(error.message));
    child.on('close', (code) => {
      clearTimeout(timer);
      resolve({ ok: code === 0, stdout: stdout(), stderr: stderr() });
    });
  });
}

/** A process that the window cannot do without has ended. */
export class ServiceEndedError extends BlockedError {}

/** Starts a process that must live as long as the window. Its end fails the scope, with its last words. */
export function startService(
  scope: Scope,
  program: string,
  args: readonly string[],
  options: SpawnOptions,
): ChildProcess {
  const child = scope.owner.spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'], ...options });
  const stderr = tail(child.stderr);
  const ended = (how: string): void => {
    const words = stderr().split('\n').slice(-QUOTED_LINES).join(' ');
    scope.fail(new ServiceEndedError(`${basename(program)} ${how}${words && `: ${words}`}`));
  };
  child.on('error', (error) => ended(`did not start (${error.message})`));
  // Not 'close': a descendant may keep stderr open. What was written before the exit is read in this same turn.
  child.on('exit', (code, signal) => setImmediate(ended, signal ? `ended by ${signal}` : `exited with code ${code}`));
  return child;
}

/** The line with which a service says that it is ready. */
export function firstLine(stream: Readable): Promise<string> {
  return new Promise((resolve) => {
    let text = '';
    stream.on('data', (chunk: Buffer) => {
      text += chunk;
      if (text.includes('\n')) resolve(text.slice(0, text.indexOf('\n')));
    });
  });
}

/** A folder that lasts between runs, for what is slow to make. A temp one stands in where home is read-only. */
export function cacheFolder(scope: Scope): string {
  const base = process.platform === 'darwin' ? 'Library/Caches' : '.cache';
  try {
    const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), base), 'ttyproof', 'native');
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return folder;
  } catch {
    return scope.owner.tempFolder();
  }
}
