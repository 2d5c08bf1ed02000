import { stringify } from 'yaml';

/** A scenario whose target is a shell script. */
export function shellScenario(script: string, steps: unknown[], more: object = {}): string {
  return stringify({ target: { command: { argv: ['sh', '-c', script] } }, timeout: '100s', ...more, steps });
}

/** Prints a line, and passes only if that is `wanted`. */
export function printing(line: string, wanted = line, more: object = {}): string {
  return shellScenario(`echo ${line}`, [{ assertProcessExited: 0 }, { assertText: wanted }], more);
}
