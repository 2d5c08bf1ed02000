import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nativeProject } from '../runner/native/project.ts';
import { onLinux, tracedPath, useDesktop, xdotool } from '../runner/native/support.ts';

describe.runIf(onLinux)("native scenarios, on the user's display", () => {
  useDesktop();

  const waiting = () =>
    nativeProject(`printf '\\033]2;target-%s\\007' started; exec cat`, { steps: [{ waitForText: 'never' }] });
  const targetWindow = () => xdotool('search', '--sync', '--onlyvisible', '--name', 'target-started');

  test('closing the window fails the run', async () => {
    const running = waiting().run(['--host', 'xterm']);
    await xdotool('windowkill', await targetWindow());
    expect(await running).toMatchObject({
      code: 1,
      results: [{ status: 'FAILED', reason: expect.stringContaining('The xterm window was closed') }],
    });
  });

  test('resizing the window fails the run', async () => {
    const running = waiting().run(['--host', 'xterm']);
    await xdotool('windowsize', await targetWindow(), 500, 300);
    expect(await running).toMatchObject({
      code: 1,
      results: [{ status: 'FAILED', reason: expect.stringContaining('changed size from 80x24') }],
    });
  });

  test('the host knows nothing of the target, and ends even if the runner is killed', async () => {
    const { PATH, processes } = tracedPath();
    const running = waiting().start(['run', '--host', 'xterm'], { PATH });
    const host = await xdotool('getwindowpid', await targetWindow());
    const bootstrap = ['cmdline', 'environ'].map((file) => readFileSync(`/proc/${host}/${file}`, 'utf8')).join('\0');
    const script = /[^\0]+bridge\.sh/.exec(bootstrap)?.[0] as string;
    expect(bootstrap + readFileSync(script, 'utf8')).not.toMatch(/target-|TARGET_ONLY|exec cat/);

    running.child.kill('SIGKILL');
    await running.done;
    await expect.poll(() => [processes(), existsSync(script)], { timeout: 30_000 }).toEqual([[], false]);
  });
});
