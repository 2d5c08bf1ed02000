import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

const portsInUse = new Set<number>();

/** A port that is free now, and that no other run of this process has been given. Call `release` when done. */
export async function reservePort(): Promise<{ port: number; release(): void }> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const reserved = portsInUse.has(port) ? await reservePort() : { port, release: () => void portsInUse.delete(port) };
  portsInUse.add(reserved.port);
  await once(server.close(), 'close');
  return reserved;
}
