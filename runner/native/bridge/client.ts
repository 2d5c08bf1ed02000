// Runs inside the native window: shows the runner's bytes, and reports the window's size and input.
import { readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import type { Report, Ticket } from './protocol.ts';

const { stdin, stdout } = process;
const ticketFile = process.argv[2] as string;
const ticket: Ticket = JSON.parse(readFileSync(ticketFile, 'utf8'));
rmSync(ticketFile);

const socket = connect(ticket.address);
const report = (message: Report): boolean => socket.write(`${JSON.stringify(message)}\n`);
const reportSize = (): boolean => report({ size: { cols: stdout.columns, rows: stdout.rows } });

stdin.setRawMode(true);
socket.write(`${ticket.token}\n`);
reportSize();
stdout.on('resize', reportSize);
stdin.on('data', (data: Buffer) => report({ input: data.toString('latin1') }));
socket.pipe(stdout);

// Always exit 0: some hosts keep the window of a failed command open.
const leave = (): never => process.exit(0);
for (const stream of [socket, stdin, stdout]) stream.on('error', leave).on('close', leave);
