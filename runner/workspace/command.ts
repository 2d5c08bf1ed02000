import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { quote } from '../../shared/text.ts';
import { findProgram } from '../process/which.ts';
import { Failure } from '../session/failure.ts';

export interface Command {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
}

/** Makes sure that a command can start, since a PTY reports a missing program as exit code 1. */
export function resolveCommand({ argv: [name = '', ...args], cwd, env }: Command, root: string): Command {
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Failure(`the cwd ${quote(cwd)} does not exist, or is not a folder`, { kind: 'start' });
  }
  const hasPath = /[\\/]/.test(name);
  const program = hasPath ? resolve(root, name) : name;
  if (findProgram(program, env.PATH, cwd)) return { argv: [program, ...args], cwd, env: { PWD: cwd, ...env } };
  if (hasPath && existsSync(program)) {
    throw new Failure(`the program ${quote(name)} is not an executable file`, {
      kind: 'start',
      hint: `Try: chmod +x ${program}`,
    });
  }
  const hint = /\s/.test(name) ? 'argv never goes through a shell: make each argument an item of its own.' : undefined;
  throw new Failure(`the program ${quote(name)} was not found ${hasPath ? `at ${program}` : 'on PATH'}`, {
    kind: 'start',
    hint,
  });
}
