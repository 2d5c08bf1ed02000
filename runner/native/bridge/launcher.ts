import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeCommand } from '../../dist.ts';
import type { Bootstrap } from '../host.ts';

export function shellQuote(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}

/**
 * The command that starts the bridge client. On POSIX it is a script in the private folder, because Konsole expands
 * `$NAME` in arguments, and the macOS hosts take a line of text and no environment.
 */
export function writeLauncher(folder: string, ticketFile: string): Pick<Bootstrap, 'argv' | 'env'> {
  const { argv, env } = nodeCommand('bridge.cjs');
  const command = [...argv, ticketFile];
  if (process.platform === 'win32') return { argv: command, env };
  const script = join(folder, 'bridge.sh');
  const lines = [
    // Node's raw mode leaves OPOST on, which would turn a bare LF into CRLF and hide its skew.
    'stty raw -echo -opost || exit',
    'unset NODE_OPTIONS',
    ...Object.entries(env).map(([name, value]) => `export ${name}=${shellQuote(value)}`),
    `exec ${command.map(shellQuote).join(' ')}`,
  ];
  writeFileSync(script, `${lines.join('\n')}\n`, { mode: 0o600 });
  return { argv: ['/bin/sh', script], env: {} };
}
