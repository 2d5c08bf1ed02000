import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { spawn } from 'node-pty';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { writeLauncher } from '../../../runner/native/bridge/launcher.ts';
import type { Report, Ticket } from '../../../runner/native/bridge/protocol.ts';
import { listenForClient, readReports } from '../../../runner/native/bridge/server.ts';
import { Spool } from '../../../runner/native/bridge/spool.ts';
import { Scope } from '../../../runner/native/scope.ts';

let scope: Scope;
let folder: string;
beforeEach(() => {
  scope = new Scope();
  folder = scope.owner.tempFolder();
});
afterEach(() => scope.dispose());

async function listen() {
  const listener = await listenForClient(scope, folder);
  const ticket: Ticket = JSON.parse(readFileSync(listener.ticketFile, 'utf8'));
  return { ...listener, ...ticket };
}

/** All that a client gets until it is disconnected or refused. */
function received(socket: Socket): Promise<string> {
  let text = '';
  socket.on('data', (data) => (text += data)).on('error', () => {});
  return new Promise((resolve) => socket.on('close', () => resolve(text)));
}

describe('the listener', () => {
  test('gives a wrong token no byte, and still takes the right one', async () => {
    const { address, token, client } = await listen();
    for (const greeting of [`${'0'.repeat(token.length)}\n`, token.slice(1), `${token}x`]) {
      expect(await received(connect(address).end(greeting))).toBe('');
    }
    const ours = connect(address);
    ours.write(`${token}\n`);
    (await client).end('secret');
    expect(await received(ours)).toBe('secret');
  });

  test('takes the token once, and drops whoever else is waiting', async () => {
    const { address, token, client } = await listen();
    const waiting = connect(address);
    const waited = received(waiting);
    await once(waiting, 'connect');
    const ours = connect(address);
    ours.write(`${token}\n`);
    const accepted = await client;
    accepted.write('secret');
    expect(await waited).toBe('');
    expect(await received(connect(address).end(`${token}\n`))).toBe('');
    accepted.end();
    expect(await received(ours)).toBe('secret');
  });
});

describe.runIf(process.platform !== 'win32')('the client', () => {
  test('keeps the token private, reports its size, and shows every byte as it is', async () => {
    const { ticketFile, token, client } = await listen();
    expect([statSync(folder).mode & 0o777, statSync(ticketFile).mode & 0o777]).toEqual([0o700, 0o600]);
    const { argv, env } = writeLauncher(folder, ticketFile);
    expect(JSON.stringify([argv, env, readFileSync(argv[1] as string, 'utf8')])).not.toContain(token);

    const pty = scope.owner.adopt(() =>
      spawn(argv[0] as string, argv.slice(1), { cols: 91, rows: 17, encoding: null }),
    );
    const socket = await client;
    expect(existsSync(ticketFile)).toBe(false);
    expect(await new Promise<Report>((resolve) => readReports(socket, resolve))).toEqual({
      size: { cols: 91, rows: 17 },
    });

    const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    let shown = Buffer.alloc(0);
    await new Promise((resolve) => {
      pty.onData((data) => {
        shown = Buffer.concat([shown, data as unknown as Buffer]);
        if (shown.at(-1) === 0xff) resolve(undefined);
      });
      socket.write(everyByte);
    });
    expect(shown).toEqual(everyByte);

    const exit = new Promise((resolve) => pty.onExit(resolve));
    socket.destroy();
    expect(await exit).toMatchObject({ exitCode: 0 });
  });
});

describe('the spool', () => {
  test('keeps a flood out of memory while the window is stuck, and then delivers all of it in order', async () => {
    const { address, token, client } = await listen();
    const reader = connect(address);
    reader.write(`${token}\n`);
    const sink = await client;
    const spool = new Spool(join(folder, 'spool'), sink);
    const chunks = Array.from({ length: 100 }, (_, index) => Buffer.alloc(100_003, index));
    for (const chunk of chunks) spool.append(chunk);
    expect(sink.writableLength).toBeLessThanOrEqual(64 * 1024);

    const flood = Buffer.concat(chunks);
    reader.on('data', () => reader.bytesRead === flood.length && sink.end());
    expect((await buffer(reader)).equals(flood)).toBe(true);
    spool.close();
  });

  test('holds later bytes until every hold is lifted', async () => {
    let shown = '';
    const sink = new Writable({
      write(chunk, _encoding, done) {
        shown += chunk;
        done();
      },
    });
    const spool = new Spool(join(folder, 'spool'), sink);
    const soon = () => new Promise(setImmediate).then(() => shown);
    spool.append(Buffer.from('a'));
    const first = spool.hold();
    spool.append(Buffer.from('b'));
    const second = spool.hold();
    spool.append(Buffer.from('c'));
    expect(await soon()).toBe('a');
    first();
    expect(await soon()).toBe('ab');
    second();
    expect(await soon()).toBe('abc');
    spool.close();
  });
});
