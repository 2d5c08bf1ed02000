import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import { constants as osConstants } from 'node:os';
import { dirname, join } from 'node:path';
import { ReadStream } from 'node:tty';
import type { Size } from '../../shared/screen/snapshot.ts';
import { unpacked } from '../dist.ts';
import { errorCode } from '../errors.ts';
import { fcntl } from '../process/libc.ts';
import { loadPrebuilt, requireDependency } from '../process/prebuilt.ts';
import { canRead } from './can-read.ts';
import type { LineMode, Pty, PtyOptions } from './pty.ts';
import { readLineMode } from './termios.ts';

interface Binding {
  fork(
    file: string,
    args: string[],
    env: string[],
    cwd: string,
    cols: number,
    rows: number,
    uid: number,
    gid: number,
    utf8: boolean,
    helper: string,
    onExit: (code: number, signal: number) => void,
  ): { fd: number; pid: number; pty: string };
  resize(fd: number, cols: number, rows: number, width: number, height: number): void;
}

interface Loaded {
  binding: Binding;
  file: string;
}

let loaded: Loaded | undefined;

/**
 * node-pty's own binding, without the stream around it. That stream loses the end of the output when a target exits
 * quickly, reports the exit 200 ms late if a child keeps the terminal open, and spins while its writes are not read.
 */
function loadBinding(): Loaded {
  loaded ??= loadPrebuilt('node-pty', `prebuilds/${process.platform}-${process.arch}/pty.node`) ?? loadCompiled();
  return loaded;
}

/** Where no prebuilt binary fits, node-pty's install script has compiled one. */
function loadCompiled(): Loaded {
  const file = unpacked(requireDependency.resolve('node-pty/build/Release/pty.node'));
  return { binding: requireDependency(file), file };
}

const F_SETFD = 2;
const FD_CLOEXEC = 1;
/** The kernel holds far less than this for one terminal. More comes from a process that is still writing. */
const MAX_DRAIN_BYTES = 256 * 1024;

const readBuffer = Buffer.allocUnsafeSlow(64 * 1024);

function signalName(number: number): string {
  return Object.entries(osConstants.signals).find(([, value]) => value === number)?.[0] ?? `signal ${number}`;
}

export class PosixPty implements Pty {
  readonly pid: number;
  readonly device: string;
  unsent = 0;
  private master: number | undefined;
  /** Held open so that the master never hangs up with output unread, and to see whether input is waiting. */
  private slave: number | undefined;
  private readonly reader: ReadStream;
  private readonly queue: Uint8Array[] = [];
  private retry: NodeJS.Timeout | undefined;

  constructor(private readonly options: PtyOptions) {
    const { binding, file } = loadBinding();
    const helper = join(dirname(file), 'spawn-helper');
    const { argv, cwd, cols, rows } = options;
    const env = Object.entries(options.env).map(([name, value]) => `${name}=${value}`);
    const child = binding.fork(
      argv[0] as string,
      argv.slice(1),
      env,
      cwd,
      cols,
      rows,
      -1,
      -1,
      true,
      helper,
      (code, signal) => {
        this.drain();
        options.onExit(signal ? { signal: signalName(signal) } : { code });
      },
    );
    this.pid = child.pid;
    this.device = child.pty;
    this.master = child.fd;
    // Otherwise services started later would inherit it, and closing it would no longer hang up.
    fcntl(child.fd, F_SETFD, 'int', FD_CLOEXEC);
    if (process.platform === 'linux')
      this.slave = openSync(child.pty, constants.O_RDONLY | constants.O_NOCTTY | constants.O_NONBLOCK);
    const onread = { buffer: readBuffer, callback: (length: number) => this.deliver(length) };
    this.reader = new ReadStream(child.fd, { onread } as object);
    // The stream closes its descriptor as soon as it fails or ends, and the number may then be reused.
    const destroy = this.reader._destroy.bind(this.reader);
    this.reader._destroy = (_error, done) => {
      this.master = undefined;
      destroy(null, done);
    };
    this.reader.on('end', () => this.drain()).resume();
  }

  private deliver(length: number): boolean {
    this.options.onOutput(Buffer.from(readBuffer.subarray(0, length)));
    return true;
  }

  drain(): boolean {
    let total = 0;
    while (this.master !== undefined && total < MAX_DRAIN_BYTES && canRead(this.master) !== false) {
      let length = 0;
      try {
        length = readSync(this.master, readBuffer);
      } catch (error) {
        if (!['EAGAIN', 'EIO'].includes(errorCode(error) ?? '')) throw error;
      }
      if (length === 0) break;
      total += length;
      this.deliver(length);
    }
    return total > 0;
  }

  hasUnreadInput(): boolean | undefined {
    return this.unsent > 0 || (this.slave === undefined ? undefined : canRead(this.slave));
  }

  lineMode(): LineMode | undefined {
    return this.master === undefined ? undefined : readLineMode(this.master);
  }

  write(bytes: Uint8Array): void {
    this.queue.push(bytes);
    this.unsent += bytes.length;
    if (!this.retry) this.flush();
  }

  private flush(): void {
    this.retry = undefined;
    for (let next = this.queue[0]; next && this.master !== undefined; next = this.queue[0]) {
      try {
        const written = writeSync(this.master, next);
        this.unsent -= written;
        if (written === next.length) this.queue.shift();
        else this.queue[0] = next.subarray(written);
      } catch (error) {
        // Any other error means that the target is gone, which its exit reports.
        if (errorCode(error) === 'EAGAIN') this.retry = setTimeout(() => this.flush(), 1);
        return;
      }
    }
  }

  resize({ cols, rows }: Size): void {
    if (this.master !== undefined) loadBinding().binding.resize(this.master, cols, rows, 0, 0);
  }

  close(): void {
    clearTimeout(this.retry);
    if (this.slave !== undefined) closeSync(this.slave);
    this.slave = undefined;
    this.reader.destroy();
  }
}
