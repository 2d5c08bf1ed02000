import { tcgetattr } from '../process/libc.ts';
import type { LineMode } from './pty.ts';

/** Byte offsets and bits in `struct termios`. */
const LAYOUT =
  process.platform === 'darwin'
    ? { outputFlags: 8, localFlags: 24, vtime: 32 + 17, icanon: 0x100, echo: 0x8, opostOnlcr: 0x3 }
    : { outputFlags: 4, localFlags: 12, vtime: 17 + 5, icanon: 0x2, echo: 0x8, opostOnlcr: 0x5 };

const termios = Buffer.alloc(128);

export function readLineMode(fd: number): LineMode | undefined {
  if (tcgetattr(fd, termios) !== 0) return undefined;
  const local = termios.readUInt32LE(LAYOUT.localFlags);
  const canonical = (local & LAYOUT.icanon) !== 0;
  return {
    canonical,
    echo: (local & LAYOUT.echo) !== 0,
    addsCarriageReturn: (termios.readUInt32LE(LAYOUT.outputFlags) & LAYOUT.opostOnlcr) === LAYOUT.opostOnlcr,
    readTimesOut: !canonical && termios[LAYOUT.vtime] !== 0,
  };
}
