import { describe, expect, test, vi } from 'vitest';
import { HOSTS } from '../../../runner/native/hosts.ts';
import { PALETTE, THEME } from '../../../shared/screen/theme.ts';
import { fill, LINUX_HOSTS, onLinux, patch, WHOLE_GRID, withWindow } from './support.ts';

vi.stubEnv('DISPLAY', undefined);

describe.runIf(onLinux).concurrent.each(LINUX_HOSTS)('%s on a private Xvfb', (name) => {
  test('has our size and colours, answers the target alone, and tells its cursor', () =>
    withWindow(HOSTS[name], async ({ window, replies }) => {
      expect(window).toMatchObject({ host: name, size: { cols: 80, rows: 24 }, version: expect.stringMatching(/^\d/) });
      window.write(Buffer.from('\x1b[42m    \x1b[0m\x1b[5n\x1b[6n\x1b[c\x1b[7;3H漢'));
      expect(window.awaitsReply).toBe(true);
      const { png, cursor } = await window.capture();
      expect(window.awaitsReply).toBe(false);
      expect(replies).toEqual(['\x1b[0n', '\x1b[1;5R', expect.stringMatching(/^\x1b\[\?[\d;]+c$/)]);
      expect(cursor).toEqual({ row: 7, column: 5 });
      expect(patch(png, PALETTE[2] as string).share).toBeGreaterThan(0);
      expect(patch(png, THEME.background).share).toBeGreaterThan(0.99);
    }));

  test('shows no stale frame in 20 redraws, nor a later one', () =>
    withWindow(HOSTS[name], async ({ window }) => {
      const color = (frame: number) => `#${(0x10 + frame * 9).toString(16)}40${(0xf0 - frame * 7).toString(16)}`;
      window.write(fill(color(0)));
      for (let frame = 0; frame < 20; frame++) {
        const picture = window.capture();
        window.write(fill(color(frame + 1)));
        expect(patch((await picture).png, color(frame)).share, `frame ${frame}`).toBeGreaterThan(WHOLE_GRID);
      }
    }));

  test('is captured at the end of a flood', () =>
    withWindow(HOSTS[name], async ({ window }) => {
      const lines = Buffer.from(`${'flood '.repeat(12)}\r\n`.repeat(1000));
      for (let count = 0; count < 10; count++) window.write(lines);
      window.write(fill('#123456'));
      expect(patch((await window.capture()).png, '#123456').share).toBeGreaterThan(WHOLE_GRID);
    }));
});
