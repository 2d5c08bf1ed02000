import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, vi } from 'vitest';
import type { Host } from '../../../runner/native/host.ts';
import { request } from '../../../runner/native/linux/connection.ts';
import { startPrivateDisplay, type XDisplay } from '../../../runner/native/linux/display.ts';
import { MirroredWindow } from '../../../runner/native/mirrored-window.ts';
import { Scope } from '../../../runner/native/scope.ts';
import type { NativeWindow } from '../../../runner/native/window.ts';
import { listProc } from '../../../runner/process/proc.ts';
import { hexColor } from '../../../shared/screen/theme.ts';

export const LINUX_HOSTS = ['kitty', 'alacritty', 'gnome-terminal', 'konsole', 'xterm'] as const;
export const onLinux = process.platform === 'linux';

/** Output that fills the screen with one colour, given as #rrggbb. */
export function fill(color: string): Buffer {
  return Buffer.from(`\x1b[?25l\x1b[H${background(color)}${' '.repeat(80 * 24)}\x1b[0m`);
}

export function background(color: string): string {
  return `\x1b[48;2;${Buffer.from(color.slice(1), 'hex').join(';')}m`;
}

/** Where a picture has a colour: its share of all pixels, and the box around them. */
export function patch(png: Uint8Array, color: string) {
  const { width, height, data } = PNG.sync.read(Buffer.from(png));
  const wanted = Number.parseInt(color.slice(1), 16);
  const found = { share: 0, left: width, right: 0, top: height, bottom: 0 };
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (data.readUInt32BE(pixel * 4) >>> 8 !== wanted) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    found.share += 1 / (width * height);
    found.left = Math.min(found.left, x);
    found.right = Math.max(found.right, x + 1);
    found.top = Math.min(found.top, y);
    found.bottom = y + 1;
  }
  return found;
}

/** The grid's share of a window. The rest is padding. */
export const WHOLE_GRID = 0.94;

export interface Watched {
  window: NativeWindow;
  replies: string[];
  lost: Promise<string>;
}

/** Opens a window for the length of `use`, and keeps what it reports. */
export async function withWindow<Value>(host: Host, use: (watched: Watched) => Promise<Value>): Promise<Value> {
  const replies: string[] = [];
  let onLost!: (reason: string) => void;
  const lost = new Promise<string>((resolve) => {
    onLost = resolve;
  });
  const onReply = (data: Uint8Array) => replies.push(Buffer.from(data).toString('latin1'));
  const window = await MirroredWindow.open(host, { onReply, onLost });
  try {
    return await use({ window, replies, lost });
  } finally {
    await window.close();
  }
}

/** Gives the file's tests an X display that stands for the user's desktop, and an owner for their own helpers. */
export function useDesktop() {
  const scope = new Scope();
  let display: XDisplay;
  beforeAll(async () => {
    display = await startPrivateDisplay(scope);
    Object.assign(process.env, display.env);
  });
  afterAll(() => scope.dispose());
  return {
    owner: scope.owner,
    /** The colour that a person would see at a point. */
    async colorAt(x: number, y: number): Promise<string> {
      const { client, root } = display;
      const { data } = await request<{ data: Buffer }>((done) => client.GetImage(2, root, x, y, 1, 1, 0xffffff, done));
      return hexColor(data.readUIntLE(0, 3));
    },
  };
}

export async function xdotool(...args: (string | number)[]): Promise<string> {
  return (await promisify(execFile)('xdotool', args.map(String))).stdout.trim();
}

/** The ids of the visible terminal windows on the desktop, once there is one. */
export async function visibleWindows(): Promise<string[]> {
  return (await xdotool('search', '--sync', '--onlyvisible', '--maxdepth', 1, '--name', 'ttyproof')).split('\n');
}

/** A PATH that every process started with it carries, and a way to list those, apart from the product's own. */
export function tracedPath(): { PATH: string; processes(): string[] } {
  const trace = `/${randomUUID()}`;
  const read = (pid: number, file: string): string => {
    try {
      return readFileSync(`/proc/${pid}/${file}`, 'utf8');
    } catch {
      return '';
    }
  };
  return {
    PATH: `${process.env.PATH}:${trace}`,
    processes: () =>
      listProc('')
        .filter((pid) => read(pid, 'environ').includes(trace))
        .map((pid) => read(pid, 'cmdline').replaceAll('\0', ' '))
        .filter((command) => command && !command.includes('ttyproof-watchdog') && command !== 'cat '),
  };
}

/** Puts shell scripts first on PATH. Gives the arguments of each call so far, by program. */
export function standIns(folder: string, scripts: Record<string, string>): (program: string) => string[][] {
  for (const [name, body] of Object.entries(scripts)) {
    const log = join(folder, `${name}.calls`);
    writeFileSync(log, '');
    writeFileSync(join(folder, name), `#!/bin/sh\nprintf '%s\\0' "$@" '<end>' >> '${log}'\n${body}\n`, { mode: 0o755 });
  }
  vi.stubEnv('PATH', `${folder}:${process.env.PATH}`);
  return (program) =>
    readFileSync(join(folder, `${program}.calls`), 'utf8')
      .split('\0<end>\0')
      .slice(0, -1)
      .map((call) => call.split('\0'));
}
