import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import type { Scope } from '../scope.ts';
import type { Report, Ticket } from './protocol.ts';

const TOKEN_BYTES = 32;

export interface Listener {
  /** Holds the token, so that it is on no command line and in no environment. */
  ticketFile: string;
  /** The one client that showed the token, with what it sent after it still unread. */
  client: Promise<Socket>;
}

/** Listens in a private folder for one client. Any other is disconnected without a byte. */
export async function listenForClient(scope: Scope, folder: string): Promise<Listener> {
  const ticket: Ticket = {
    address:
      process.platform === 'win32'
        ? `\\\\.\\pipe\\ttyproof-${randomBytes(16).toString('hex')}`
        : join(folder, 'bridge.sock'),
    token: randomBytes(TOKEN_BYTES).toString('hex'),
  };
  const greeting = Buffer.from(`${ticket.token}\n`);
  const strangers = new Set<Socket>();
  const server = createServer();
  const stopListening = (): void => {
    server.close();
    for (const socket of strangers) socket.destroy();
  };
  scope.defer(stopListening);

  const client = new Promise<Socket>((resolve) => {
    server.on('connection', (socket) => {
      strangers.add(socket);
      // An error is followed by 'close', which is what matters.
      socket.on('error', () => {}).on('close', () => strangers.delete(socket));
      socket.on('readable', function check() {
        const shown: Buffer | null = socket.read(greeting.length);
        if (!shown) return;
        socket.off('readable', check);
        if (shown.length !== greeting.length || !timingSafeEqual(shown, greeting)) return void socket.destroy();
        strangers.delete(socket);
        stopListening();
        resolve(socket);
      });
    });
  });

  await scope.wait(once(server.listen(ticket.address), 'listening'));
  const ticketFile = join(folder, 'ticket.json');
  writeFileSync(ticketFile, JSON.stringify(ticket), { mode: 0o600 });
  return { ticketFile, client };
}

export function readReports(client: Socket, onReport: (report: Report) => void): void {
  let partial = '';
  client.setEncoding('utf8').on('data', (text: string) => {
    const lines = (partial + text).split('\n');
    partial = lines.pop() as string;
    for (const line of lines) onReport(JSON.parse(line));
  });
}
