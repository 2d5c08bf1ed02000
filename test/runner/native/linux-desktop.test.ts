import { existsSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { HOSTS } from '../../../runner/native/hosts.ts';
import {
  fill,
  LINUX_HOSTS,
  onLinux,
  patch,
  tracedPath,
  useDesktop,
  visibleWindows,
  WHOLE_GRID,
  withWindow,
  xdotool,
} from './support.ts';

afterEach(() => vi.unstubAllEnvs());

describe.runIf(onLinux)("on the user's display", () => {
  const { colorAt } = useDesktop();

  describe.each(LINUX_HOSTS)('%s', (name) => {
    const host = HOSTS[name];

    test('an unrelated window on top is neither captured nor closed, and nothing of ours is left', () =>
      withWindow(host, async ({ window: unrelated }) => {
        unrelated.write(fill('#aa0000'));
        const [theirs] = (await visibleWindows()) as [string];
        const { PATH, processes } = tracedPath();
        vi.stubEnv('PATH', PATH);

        const started = await withWindow(host, async ({ window }) => {
          const ours = (await visibleWindows()).find((id) => id !== theirs) as string;
          await xdotool('windowmove', ours, 0, 0, 'windowmove', theirs, 40, 40, 'windowraise', theirs);
          window.write(fill('#00aa00'));
          const [{ png }] = await Promise.all([window.capture(), unrelated.capture()]);
          expect([await colorAt(20, 20), await colorAt(300, 200)]).toEqual(['#00aa00', '#aa0000']);
          expect(patch(png, '#00aa00').share).toBeGreaterThan(WHOLE_GRID);
          expect(patch(png, '#aa0000').share).toBe(0);
          return processes().join('\n');
        });

        expect(started).toContain(name);
        expect(processes()).toEqual([]);
        expect(existsSync(/(\S+)\/ticket\.json/.exec(started)?.[1] as string)).toBe(false);
        unrelated.write(fill('#0000aa'));
        expect(patch((await unrelated.capture()).png, '#0000aa').share).toBeGreaterThan(WHOLE_GRID);
      }));

    test('keys, the pointer and focus never reach the target, and a new size loses the window', () =>
      withWindow(host, async ({ window, replies, lost }) => {
        const [id] = (await visibleWindows()) as [string];
        window.write(Buffer.concat([Buffer.from('old\r\n'.repeat(50)), fill('#00aa00')]));
        await window.capture();
        await xdotool('mousemove', '--window', id, 50, 50, 'click', 4);
        window.write(Buffer.from('\x1b[?1003h\x1b[?1006h\x1b[?1004h'));
        expect(patch((await window.capture()).png, '#00aa00').share).toBeGreaterThan(WHOLE_GRID);

        await xdotool('windowfocus', '--sync', id, 'mousemove', '--window', id, 99, 99, 'click', 1, 'click', 4);
        await xdotool('key', 'q', 'Return', 'ctrl+c', 'ctrl+s', 'shift+F3', 'alt+bracketright', 'Escape');
        window.write(Buffer.from('\x1b[5;9H\x1b[6n'));
        expect((await window.capture()).cursor).toEqual({ row: 5, column: 9 });
        expect(replies).toEqual(['\x1b[5;9R']);

        await xdotool('windowsize', id, 500, 300);
        expect(await lost).toMatch(/window changed size from 80x24 to \d+x\d+/);
        await expect(window.capture()).rejects.toThrow('changed size');
      }));
  });

  test('a size that the target asks the host for fails the capture', () =>
    withWindow(HOSTS['gnome-terminal'], async ({ window, lost }) => {
      window.write(Buffer.from('\x1b[8;10;50t'));
      await expect(window.capture()).rejects.toThrow('changed size from 80x24 to 50x10');
      expect(await lost).toContain('GNOME Terminal');
    }));

  test('a closed window is reported, and ends a capture', () =>
    withWindow(HOSTS.xterm, async ({ window, lost }) => {
      const [id] = (await visibleWindows()) as [string];
      await xdotool('windowkill', id);
      expect(await lost).toBe('The xterm window was closed before the scenario ended.');
      window.write(fill('#00aa00'));
      await expect(window.capture()).rejects.toThrow('was closed');
    }));

  test('a hidden window gives no picture', () =>
    withWindow(HOSTS.xterm, async ({ window }) => {
      const [id] = (await visibleWindows()) as [string];
      await xdotool('windowunmap', '--sync', id);
      await expect(window.capture()).rejects.toThrow('minimized');
    }));

  test('windows that open at once each get their own pixels', async () => {
    const colors = ['#110000', '#002200', '#000033', '#444400'];
    const pictures = colors.map((color) =>
      withWindow(HOSTS.xterm, ({ window }) => {
        window.write(fill(color));
        return window.capture();
      }),
    );
    for (const [index, { png }] of (await Promise.all(pictures)).entries()) {
      expect(patch(png, colors[index] as string).share).toBeGreaterThan(WHOLE_GRID);
    }
  });
});
