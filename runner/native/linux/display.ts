import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { BlockedError, errorMessage } from '../../errors.ts';
import { findProgram } from '../../process/which.ts';
import type { Scope } from '../scope.ts';
import { firstLine, startService } from '../tool.ts';
import { type Connection, connectToDisplay, socketPath } from './connection.ts';

/** Room for any host's window, with the pointer, which starts at the centre, outside it. */
const SCREEN = '1920x1200x24';
const COOKIE_NAME = 'MIT-MAGIC-COOKIE-1';
const ANY_ADDRESS = 0xffff;

export interface XDisplay extends Connection {
  /** What a program needs to open a window there. */
  env: { DISPLAY: string; XAUTHORITY: string };
  /** Nothing else is on it: no person, and no window manager. */
  isPrivate: boolean;
}

/** An authority file with one cookie, good for any address and display number. */
function authority(cookie: Buffer): Buffer {
  const word = (value: number): Buffer => Buffer.of(value >> 8, value & 0xff);
  const fields = [Buffer.alloc(0), Buffer.alloc(0), Buffer.from(COOKIE_NAME), cookie];
  return Buffer.concat([word(ANY_ADDRESS), ...fields.flatMap((field) => [word(field.length), field])]);
}

export async function startPrivateDisplay(scope: Scope, openGl = true): Promise<XDisplay> {
  const program = findProgram('Xvfb');
  if (!program) {
    throw new BlockedError('There is no X display. Install Xvfb (the package xvfb), or set DISPLAY to a running one.');
  }
  const cookie = randomBytes(16);
  const XAUTHORITY = join(scope.owner.tempFolder(), 'Xauthority');
  writeFileSync(XAUTHORITY, authority(cookie), { mode: 0o600 });
  const args = ['-displayfd', '3', '-auth', XAUTHORITY, '-nolisten', 'tcp', '-screen', '0', SCREEN, '-dpi', '96'];
  // Loading the software renderer is a good part of the start of Xvfb, and of each toolkit that probes for it.
  if (!openGl) args.push('-extension', 'GLX');
  const server = startService(scope, program, args, { stdio: ['ignore', 'ignore', 'pipe', 'pipe'] });
  const DISPLAY = `:${await scope.wait(firstLine(server.stdio[3] as Readable))}`;
  // A killed Xvfb leaves its socket. Only while it lives is that name surely not another server's.
  scope.defer(() => (server.exitCode ?? server.signalCode) === null && rmSync(socketPath(DISPLAY) as string));
  const connection = await connectToDisplay(scope, DISPLAY, { name: COOKIE_NAME, data: cookie.toString('latin1') });
  return { ...connection, env: { DISPLAY, XAUTHORITY }, isPrivate: true };
}

/** The user's X display, or a private one where there is none. */
export async function openDisplay(scope: Scope, openGl = true): Promise<XDisplay> {
  const { DISPLAY } = process.env;
  if (!DISPLAY) return startPrivateDisplay(scope, openGl);
  const XAUTHORITY = process.env.XAUTHORITY || join(homedir(), '.Xauthority');
  try {
    // The x11 package throws where nobody can catch it if this file cannot be read.
    if (existsSync(XAUTHORITY)) readFileSync(XAUTHORITY);
    return { ...(await connectToDisplay(scope, DISPLAY)), env: { DISPLAY, XAUTHORITY }, isPrivate: false };
  } catch (error) {
    if (error instanceof BlockedError) throw error;
    throw new BlockedError(
      `The X display ${DISPLAY} cannot be used (${errorMessage(error).trim()}). Check DISPLAY and XAUTHORITY, or unset DISPLAY to use a private Xvfb.`,
    );
  }
}
