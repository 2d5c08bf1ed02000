import { poll } from '../process/libc.ts';

const POLLIN = 1;

/** On Linux, polling a terminal first moves along the bytes that the kernel has yet to hand over. Elsewhere it is unknown. */
export function canRead(fd: number): boolean | undefined {
  if (process.platform !== 'linux') return undefined;
  const request = Int32Array.of(fd, POLLIN);
  return poll(request, 1, 0) < 0 ? undefined : (((request[1] as number) >> 16) & POLLIN) !== 0;
}
