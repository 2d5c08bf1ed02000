import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { artifact, manifest, nativeProject } from '../runner/native/project.ts';
import { background, LINUX_HOSTS, onLinux, patch, tracedPath } from '../runner/native/support.ts';
import { project } from '../support/project.ts';

vi.stubEnv('DISPLAY', undefined);

const [RED, GREEN] = ['#c01020', '#10c020'];
const block = (color: string): string => `${background(color)}          \x1b[0m`;

describe.runIf(onLinux)('native scenarios, with no display', () => {
  test('--host all keeps real pixels from each host, names it, and reports a cursor that disagrees', async () => {
    const { PATH, processes } = tracedPath();
    const { code, output, results } = await nativeProject(
      `printf '${block(GREEN)}%s\\r\\n%080d' "$(stty size)" 0; read line; printf '❤️|'; exec cat`,
      {
        steps: [
          { waitForText: '24 80' },
          { waitForText: '0'.repeat(80) },
          { capture: 'full-row' },
          { sendKeys: 'Enter' },
          { waitForText: '|' },
          { capture: 'heart' },
        ],
      },
    ).run(['--host', 'all'], { PATH });

    expect(code, output).toBe(0);
    expect(results.map((result) => manifest(result).host).sort()).toEqual([...LINUX_HOSTS].sort());
    for (const result of results) {
      const { host, ...rows } = manifest(result);
      expect(rows).toMatchObject({
        host_version: expect.stringMatching(/^\d/),
        viewport: '80x24',
        headless_captures: 'diagnostic-only',
        asciicast: 'diagnostic-only',
      });
      expect(patch(artifact(result, 'captures/heart/window.png'), GREEN).share, host).toBeGreaterThan(0.004);
      expect(output).toContain(`${host}/captures/heart/window.png`);
    }
    // kitty makes this emoji two cells wide, and we one.
    expect(output).toContain('kitty disagrees with our width model in capture "heart"');
    expect(output).not.toMatch(/xterm disagrees|in capture "full-row"/);
    expect(processes()).toEqual([]);
  });

  test('vim gets its answers from each host, and no stray key', async () => {
    const { code, output, results } = await nativeProject(['vim', '--clean', '-W', 'keys.log', 'notes.txt'], {
      files: { 'notes.txt': 'alpha\n' },
      steps: [
        { waitForText: 'alpha' },
        { capture: 'opened' },
        { sendText: 'obeta' },
        { sendKeys: 'Escape' },
        { sendText: ':put =empty(v:termresponse)\r' },
        { capture: 'edited' },
        { sendText: ':wq\r' },
        { assertProcessExited: 0 },
        { assertFile: { path: 'notes.txt', equals: 'alpha\nbeta\n0\n' } },
        // vim logs each key that it takes, and marks of its own, which start with a byte that is not ASCII.
        {
          assertFile: {
            path: 'keys.log',
            regex: '^([^\\x00-\\x7f]{2}.)*obeta\\x1b([^\\x00-\\x7f]{2}.)*:put =empty\\(v:termresponse\\)\\r:wq\\r$',
          },
        },
      ],
    }).run(['--host', 'all']);
    expect(code, output).toBe(0);
    expect(results).toHaveLength(LINUX_HOSTS.length);
  });

  test('a bare LF skews in the pixels of each host, and the failure keeps them', async () => {
    const { code, results } = await nativeProject(`stty -opost; printf '${block(RED)}\\n${block(GREEN)}.'; exec cat`, {
      steps: [{ waitForText: '.' }],
    }).run(['--host', 'all']);
    expect(code).toBe(1);
    expect(results).toHaveLength(LINUX_HOSTS.length);
    for (const result of results) {
      expect(result.reason).toContain('bare LF');
      const png = artifact(result, 'window.png');
      const first = patch(png, RED);
      expect(patch(png, GREEN), result.artifacts).toMatchObject({ left: first.right, top: first.bottom });
    }
  });

  test('only the real terminal answers', async () => {
    const ask = `stty -icanon -echo; printf '\\033[>c\\033[5n\\033[6n'; exec stdbuf -o0 tr '\\033' E`;
    const { code, output } = await nativeProject(ask, {
      steps: [
        { waitForText: '1;1R' },
        { capture: 'asked' },
        { assertText: { regex: '^E\\[>41;\\d+;0cE\\[0nE\\[1;1R *$' } },
      ],
    }).run(['--host', 'xterm']);
    expect(code, output).toBe(0);
  });

  test('a picture that shows a secret is not kept', async () => {
    const { code, output, results } = await nativeProject('echo ready; exec cat', {
      steps: [
        { waitForText: 'ready' },
        { capture: 'before' },
        { sendText: '${{ secrets.WORD }}.' },
        { waitForText: '.' },
        { capture: 'after' },
      ],
    }).run(['--host', 'xterm'], { WORD: 'hunter2hunter2' });
    expect(code, output).toBe(0);
    expect(output).toContain('the screenshot of "after" is not kept');
    expect(manifest(results[0]).host_screenshots).toBe('captures/before/window.png');
    expect(existsSync(join(results[0].artifacts, 'captures/after/window.png'))).toBe(false);
  });

  test('a missing host is BLOCKED with the remedy, and the target never runs headless', async () => {
    const { code, results } = await nativeProject('echo ran', { steps: [{ waitForText: 'ran' }] }).run(
      ['--host', 'kitty'],
      { PATH: '/nonexistent' },
    );
    expect(code).toBe(3);
    expect(results).toMatchObject([
      { status: 'BLOCKED', reason: expect.stringContaining('Install the package kitty') },
    ]);
    expect(artifact(results[0], 'raw.bin')).toHaveLength(0);
    expect(existsSync(join(results[0].artifacts, 'window.png'))).toBe(false);
  });

  test.each([
    ['a viewport', { viewport: { cols: 100, rows: 30 }, steps: [{ capture: 'a' }] }],
    ['a resize', { steps: [{ resize: { cols: 100, rows: 30 } }] }],
  ])('%s is invalid', async (_, scenario) => {
    expect(await nativeProject('cat', scenario).cli('run')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('takes its size from the real window'),
    });
  });

  test('doctor lists the hosts, the display and what has not been run', async () => {
    const { code, stdout: output } = await project().cli('doctor');
    expect(code, output).toBe(0);
    for (const host of LINUX_HOSTS) expect(output).toMatch(new RegExp(`${host} +ok +.* \\d`));
    expect(output).toContain('a private Xvfb');
    expect(output).toContain('have not been run on those systems');
    expect(output).toContain('Native scenarios run in kitty');
  });

  test('doctor names the remedies for what is missing', async () => {
    const { code, stdout: output } = await project().start(['doctor'], { PATH: '/nonexistent' }).done;
    expect(code).toBe(3);
    expect(output).toMatch(/display +blocked .*Install Xvfb/);
    expect(output).toMatch(/konsole +missing +Install the package konsole/);
  });
});
