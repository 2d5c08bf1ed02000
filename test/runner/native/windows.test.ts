import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { captureWindow } from '../../../runner/native/windows/capture.ts';
import { windowsTerminal } from '../../../runner/native/windows/windows-terminal.ts';
import { onLinux, patch, standIns, useDesktop, withWindow } from './support.ts';

// A script stands in for wt.exe, an xterm for its window, and these for the Win32 calls. Nothing here runs on Windows.
const { api, WINDOW } = vi.hoisted(() => {
  const WINDOW = 77;
  const api = {
    FindWindowW: vi.fn(() => WINDOW),
    IsIconic: vi.fn(() => 0),
    PostMessageW: vi.fn(() => 1),
    SetThreadDpiAwarenessContext: vi.fn(() => 16),
    GetClientRect: vi.fn((_window: number, rect: Int32Array) => rect.set([0, 0, 4, 2])),
    GetDC: vi.fn(() => 1),
    ReleaseDC: vi.fn(() => 1),
    PrintWindow: vi.fn(() => 1),
    CreateCompatibleDC: vi.fn(() => 2),
    CreateCompatibleBitmap: vi.fn(() => 3),
    SelectObject: vi.fn(() => 4),
    GetDIBits: vi.fn((_dc: number, _bitmap: number, _first: number, lines: number, bits: Buffer, info: Buffer) => {
      // The top row is orange, and comes first only for a negative height.
      const top = info.readInt32LE(8) < 0 ? 0 : 16;
      bits.fill(Buffer.of(0x00, 0x80, 0xff, 0), top, top + 16);
      return lines;
    }),
    DeleteObject: vi.fn(() => 1),
    DeleteDC: vi.fn(() => 1),
  };
  return { api, WINDOW };
});

vi.mock('koffi', async (original) => {
  const { default: koffi } = await original<{ default: typeof import('koffi') }>();
  const func = (prototype: string) => {
    koffi.proto(prototype);
    return api[/(\w+)\(/.exec(prototype)?.[1] as keyof typeof api];
  };
  return { default: { load: (library: string | null) => (library ? { func } : koffi.load(library)) } };
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.clearAllMocks();
});

describe.runIf(onLinux)('the Windows Terminal provider', () => {
  const { owner } = useDesktop();

  /** Installs it as the Store does: an alias that points into the package's folder. */
  function install(script: string) {
    const base = owner.tempFolder();
    const [aliases, app] = ['Microsoft/WindowsApps', 'Microsoft.WindowsTerminal_1.21.3231.0_x64__8wekyb3d8bbwe'];
    for (const folder of [aliases, app]) mkdirSync(join(base, folder), { recursive: true });
    symlinkSync(join(base, app, 'wt.exe'), join(base, aliases, 'wt.exe'));
    vi.stubEnv('LOCALAPPDATA', base);
    return standIns(join(base, app), { 'wt.exe': script });
  }

  test('opens a new window with a title of its own, and captures and closes only that', async () => {
    const calls = install('shift 10; xterm -ut -e "$@" &');
    await withWindow(windowsTerminal, async ({ window }) => {
      expect(window.version).toBe('1.21.3231.0');
      expect(patch((await window.capture()).png, '#ff8000')).toEqual({
        share: 0.5,
        left: 0,
        right: 4,
        top: 0,
        bottom: 1,
      });
      expect(await window.close()).toBeUndefined();
    });
    const [args = []] = calls('wt.exe');
    expect(args.join(' ')).toMatch(
      /^--window new --focus --size 80,24 new-tab --title ttyproof-[\w-]{36} --suppressApplicationTitle -- \S+ \S+$/,
    );
    expect(api.FindWindowW).toHaveBeenLastCalledWith('CASCADIA_HOSTING_WINDOW_CLASS', args[7]);
    expect(api.PrintWindow).toHaveBeenLastCalledWith(WINDOW, 2, 3);
    expect(api.PostMessageW.mock.calls).toEqual([[WINDOW, 0x10, 0, 0]]);
  });

  test('is blocked by a wt that fails, and closes no window', async () => {
    install('exit 1');
    api.FindWindowW.mockReturnValueOnce(0);
    await expect(withWindow(windowsTerminal, async () => {})).rejects.toThrow('wt exited with code 1');
    expect(api.PostMessageW).not.toHaveBeenCalled();
  });

  test('names the remedy when it is not installed', () => {
    vi.stubEnv('LOCALAPPDATA', owner.tempFolder());
    expect(windowsTerminal.missing()).toContain('winget install Microsoft.WindowsTerminal');
  });

  test('gives no picture of a minimized or undrawn window, and frees what it made', () => {
    api.IsIconic.mockReturnValueOnce(1);
    expect(() => captureWindow(WINDOW)).toThrow('minimized');
    api.PrintWindow.mockReturnValueOnce(0);
    expect(() => captureWindow(WINDOW)).toThrow('did not draw');
    expect(api.DeleteObject).toHaveBeenCalledWith(3);
    expect(api.DeleteDC).toHaveBeenCalledWith(2);
    expect(api.ReleaseDC).toHaveBeenCalledWith(0, 1);
    expect(api.SetThreadDpiAwarenessContext.mock.calls).toEqual([[-4], [16]]);
  });
});
