import { rmSync } from 'node:fs';
import type { HostName } from '../../shared/hosts.ts';
import { errorMessage } from '../errors.ts';
import type { Host } from './host.ts';
import { openDisplay } from './linux/display.ts';
import { videoMissing } from './macos/video.ts';
import { openNativeWindow, platformHosts } from './open.ts';
import { withScope } from './scope.ts';

export interface Finding {
  state: 'ok' | 'missing' | 'blocked';
  /** What was found, or the remedy. */
  detail: string;
}

export interface Diagnosis {
  drivers: (Finding & { name: string })[];
  /** In order of preference. */
  hosts: (Finding & { name: HostName })[];
}

async function attempt(check: () => Promise<string>): Promise<Finding> {
  try {
    return { state: 'ok', detail: await check() };
  } catch (error) {
    return { state: 'blocked', detail: errorMessage(error) };
  }
}

/** Being installed proves little, so it opens a window and captures it. */
async function checkHost(host: Host): Promise<Finding> {
  const missing = host.missing();
  if (missing) return { state: 'missing', detail: missing };
  return attempt(async () => {
    const window = await openNativeWindow(host.name, { onReply() {}, onLost() {} });
    try {
      await window.capture();
      return `${host.label} ${window.version}: opened at ${window.size.cols}x${window.size.rows} and captured`;
    } finally {
      const video = await window.close();
      if (video) rmSync(video);
    }
  });
}

async function checkDrivers(): Promise<Diagnosis['drivers']> {
  if (process.platform === 'darwin') {
    const missing = await withScope(videoMissing);
    return [
      { name: 'capture', state: 'ok', detail: 'screencapture, by window id' },
      { name: 'video', state: missing ? 'missing' : 'ok', detail: missing ?? 'ScreenCaptureKit' },
    ];
  }
  if (process.platform === 'win32') return [{ name: 'capture', state: 'ok', detail: 'PrintWindow, by window handle' }];
  const display = await attempt(async () => {
    const { isPrivate, env } = await withScope(openDisplay);
    return isPrivate ? 'a private Xvfb for each run, since DISPLAY is not set' : `your X display, ${env.DISPLAY}`;
  });
  const capture = display.state === 'ok' ? 'X11 Composite and Damage' : 'It needs a display.';
  return [
    { name: 'display', ...display },
    { name: 'capture', state: display.state, detail: capture },
  ];
}

/** What native scenarios can use on this machine. */
export async function diagnose(): Promise<Diagnosis> {
  const [drivers, hosts] = await Promise.all([
    checkDrivers(),
    Promise.all(platformHosts().map(async (host) => ({ name: host.name, ...(await checkHost(host)) }))),
  ]);
  return { drivers, hosts };
}
