import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { BlockedError } from '../../../runner/errors.ts';
import { iterm2 } from '../../../runner/native/macos/iterm2.ts';
import { terminalApp } from '../../../runner/native/macos/terminal-app.ts';
import { onLinux, standIns, useDesktop, withWindow } from './support.ts';

// Scripts stand in for Apple's tools, and an xterm for the application. No AppleScript or Swift runs here.
const darwin = vi.hoisted(() => ({ release: '24.1.0' }));
vi.mock('node:os', async (original) => ({ ...(await original<object>()), release: () => darwin.release }));

afterEach(() => {
  vi.unstubAllEnvs();
  darwin.release = '24.1.0';
});

describe.runIf(onLinux)('the macOS providers', () => {
  const { owner } = useDesktop();

  function mac({ permitted = 'true', open = '', ...others }: Record<string, string> = {}) {
    const folder = owner.tempFolder();
    vi.stubEnv('XDG_CACHE_HOME', folder);
    const recorder = join(folder, 'recorder.sh');
    writeFileSync(recorder, '#!/bin/sh\necho recording; cat; echo "video of $1, at most $3 s" > "$2"', { mode: 0o755 });
    const openWindow = open || 'xterm -ut -geometry 100x30 -e /bin/sh -c "$3" >/dev/null 2>&1 & echo 4711 SESSION';
    return standIns(folder, {
      osascript: `case "$2" in JavaScript) echo ${permitted} ;; *'not running'*) ;; *) ${openWindow} ;; esac`,
      screencapture: 'printf "pixels of $6" > "$7"',
      defaults: 'echo 3.5.11',
      'xcode-select': 'exit 0',
      xcrun: `cp '${recorder}' "$5"`,
      ...others,
    });
  }

  test.each([
    [iterm2, 'com.googlecode.iterm2', 'create window with default profile command (item 1 of argv)'],
    [terminalApp, 'com.apple.Terminal', 'do script ("exec " & (item 1 of argv))'],
  ])('$label opens, captures, records and closes one window by its id', async (host, bundleId, opening) => {
    const calls = mac();
    const video = (await withWindow(host, async ({ window }) => {
      expect(window).toMatchObject({ version: '3.5.11', size: { cols: 100, rows: 30 } });
      expect(Buffer.from((await window.capture()).png).toString()).toBe('pixels of 4711');
      return window.close();
    })) as string;
    expect(readFileSync(video, 'utf8')).toBe('video of 4711, at most 120 s\n');
    rmSync(video);

    const [preflight, open, close, ...more] = calls('osascript');
    expect(preflight?.join(' ')).toMatch(/^-l JavaScript -e .*CGPreflightScreenCaptureAccess/);
    expect(open).toEqual([
      '-e',
      expect.stringContaining(opening),
      expect.stringMatching(/^'\/bin\/sh' '\S+bridge.sh'$/),
    ]);
    expect(close).toEqual([
      '-e',
      expect.stringContaining('window id ((item 1 of argv) as integer)'),
      '4711',
      'SESSION',
    ]);
    expect(more).toEqual([]);
    for (const script of [open?.[1], close?.[1]]) {
      expect(script).toContain(`tell application id "${bundleId}"`);
      expect(script).not.toMatch(/front|current window|quit/);
    }
    expect(calls('screencapture')[0]?.slice(0, 6)).toEqual(['-x', '-o', '-t', 'png', '-l', '4711']);
    const [compile] = calls('xcrun');
    expect(compile?.[0]).toBe('swiftc');
    expect(existsSync(compile?.at(-1) as string)).toBe(true);
  });

  test('without Screen Recording, no window is opened', async () => {
    const calls = mac({ permitted: 'false' });
    const opening = withWindow(iterm2, async () => {});
    await expect(opening).rejects.toThrow(BlockedError);
    await expect(opening).rejects.toThrow('Privacy & Security > Screen Recording');
    expect(calls('osascript')).toHaveLength(1);
  });

  test.each([
    ['echo "execution error: Not authorized to send Apple events to Terminal. (-1743)" >&2; exit 1', '> Automation'],
    ['echo "execution error: AppleEvent timed out. (-1712)" >&2; exit 1', 'AppleEvent timed out'],
    ['echo', 'named no window'],
  ])('the reply of `%s` blocks the run', async (open, words) => {
    mac({ open });
    const opening = withWindow(terminalApp, async () => {});
    await expect(opening).rejects.toThrow(BlockedError);
    await expect(opening).rejects.toThrow(words);
  });

  test('a window that cannot be captured blocks the run, and is closed', async () => {
    const calls = mac({ screencapture: 'echo "could not create image from window" >&2; exit 1' });
    await expect(withWindow(iterm2, async () => {})).rejects.toThrow('could not create image from window');
    expect(calls('osascript').at(-1)?.slice(2)).toEqual(['4711', 'SESSION']);
  });

  test.each([
    ['macOS 14', '23.6.0', {}],
    ['no compiler', '24.1.0', { 'xcode-select': 'exit 2' }],
    ['a failing recorder', '24.1.0', { xcrun: 'cp /bin/false "$5"' }],
  ])('with %s, the run goes ahead without video', async (_, release, tools) => {
    darwin.release = release;
    mac(tools);
    expect(await withWindow(iterm2, ({ window }) => window.close())).toBeUndefined();
  });
});
