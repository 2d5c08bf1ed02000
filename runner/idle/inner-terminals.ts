import { readProc } from '../process/proc.ts';
import { canRead } from '../pty/can-read.ts';
import { readLineMode } from '../pty/termios.ts';
import { askCopy, type Descriptor } from './descriptors.ts';

const MASTER = /^\/dev\/(pts\/)?ptmx$/;

function slavePath({ pid, fd }: Descriptor): string {
  return `/dev/pts/${/^tty-index:\s*(\d+)/m.exec(readProc(`${pid}/fdinfo/${fd}`) ?? '')?.[1]}`;
}

function isSilent(end: Descriptor): boolean {
  return askCopy(end, (copy) => canRead(copy) === false && readLineMode(copy)?.readTimesOut === false) === true;
}

/**
 * Of the descriptors that a target waits on, the ends of its own PTYs, as in tmux or mc, between which no bytes are on
 * their way. The slave is asked first, since that brings out the echo of what the master has written.
 */
export function silentInnerTerminals(awaited: Descriptor[]): Descriptor[] {
  return awaited
    .filter(({ link }) => MASTER.test(link))
    .flatMap((master) => {
      const path = slavePath(master);
      const slaves = awaited.filter(({ link }) => link === path);
      const ends = [...slaves, master];
      return slaves.length > 0 && ends.every(isSilent) ? ends : [];
    });
}
