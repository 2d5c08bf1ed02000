import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { BlockedError } from '../../../runner/errors.ts';
import { installedHosts, openNativeWindow } from '../../../runner/native/open.ts';
import { findProgram } from '../../../runner/process/which.ts';
import type { HostName } from '../../../shared/hosts.ts';
import { LINUX_HOSTS, onLinux, standIns, tracedPath, useDesktop } from './support.ts';

const events = { onReply() {}, onLost() {} };

async function blocked(host?: HostName): Promise<string> {
  const error = await openNativeWindow(host, events).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(BlockedError);
  return error.message;
}

afterEach(() => vi.unstubAllEnvs());

describe.runIf(onLinux)('opening a window', () => {
  const { owner } = useDesktop();

  function onlyInstall(...programs: string[]): void {
    const folder = owner.tempFolder();
    for (const program of programs) symlinkSync(findProgram(program) as string, join(folder, program));
    vi.stubEnv('PATH', folder);
  }

  test('finds the hosts in order, and takes the first', async () => {
    expect(installedHosts()).toEqual(LINUX_HOSTS);
    // GNOME Terminal does not count without D-Bus.
    onlyInstall('xterm', 'konsole', 'gnome-terminal', 'stty');
    expect(installedHosts()).toEqual(['konsole', 'xterm']);
    const window = await openNativeWindow(undefined, events);
    await window.close();
    expect(window.host).toBe('konsole');
  });

  test('is blocked by a missing host, and names the remedy', async () => {
    onlyInstall('gnome-terminal');
    expect(await blocked()).toMatch(/No native terminal is installed\. Install kitty or .* xterm/);
    expect(await blocked('kitty')).toContain('Install the package kitty');
    expect(await blocked('gnome-terminal')).toContain('Install dbus-daemon');
    expect(await blocked('iterm2')).toContain('runs only on macOS');
  });

  test('is blocked by no display and no Xvfb', async () => {
    onlyInstall('xterm');
    vi.stubEnv('DISPLAY', undefined);
    expect(await blocked()).toContain('Install Xvfb');
  });

  test('is blocked by a display that refuses us', async () => {
    vi.stubEnv('XAUTHORITY', join(owner.tempFolder(), 'none'));
    expect(await blocked('xterm')).toMatch(/cannot be used .* Check DISPLAY and XAUTHORITY/s);
    vi.stubEnv('XAUTHORITY', owner.tempFolder());
    expect(await blocked('xterm')).toContain('EISDIR');
  });

  test('is blocked by a host that dies, quotes it, and leaves nothing', async () => {
    const { PATH, processes } = tracedPath();
    vi.stubEnv('PATH', PATH);
    vi.stubEnv('DISPLAY', undefined);
    standIns(owner.tempFolder(), { kitty: 'sleep 600 & echo "no OpenGL" >&2; exit 1' });
    expect(await blocked()).toMatch(/kitty did not open a window \(kitty exited with code 1: no OpenGL\).*--host/);
    expect(processes()).toEqual([]);
  });
});
