import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { launch, RunError, run } from '../../library/index.ts';
import { readStat } from '../../runner/process/proc.ts';
import { bash, project } from '../support/project.ts';

const shell = (keys = {}) => ({
  argv: ['bash', '--norc'],
  env: { PS1: '$ ' },
  name: 'shell',
  out: project().root,
  ...keys,
});
const artifact = ({ out, name }, file) => readFileSync(join(out, name, file), 'utf8');

test('runs a scenario file, and rejects with the failure as the CLI shows it', async () => {
  const folder = project({
    'ttyproof.yaml': '',
    'a.scenario.yaml': bash('echo hi', [{ assertText: 'hi' }]),
    'b.scenario.yaml': bash('echo hi', [{ assertText: 'ho' }]),
    'c.scenario.yaml': 'steps: []',
  });
  expect(await run(folder.path('a.scenario.yaml'))).toMatchObject({
    status: 'PASSED',
    artifacts: folder.path('.ttyproof/a'),
  });
  await expect(run(folder.path('b.scenario.yaml'))).rejects.toMatchObject({
    message: expect.stringMatching(/"ho" was not on the screen.*1│hi /s),
    result: { status: 'FAILED' },
  });
  await expect(run(folder.path('c.scenario.yaml'))).rejects.toThrow(/c.scenario.yaml:1:1: "target" is missing/);
});

test('drives a program with the same steps, and leaves the same artifacts', async () => {
  const options = shell({ files: { 'in.txt': 'one\n' }, viewport: { cols: 40 } });
  const result = await launch(options, async (terminal) => {
    await terminal.sendText('tee out.txt < in.txt');
    await terminal.sendKeys('Enter');
    await terminal.waitForText({ regex: '^one$', timeout: '30s' });
    expect((await terminal.screen()).slice(1, 3)).toEqual(['one', '$']);
    expect(readFileSync(join(terminal.workspace, 'out.txt'), 'utf8')).toBe('one\n');
    await terminal.capture('teed');
    await terminal.sendKeys(['Ctrl+d']);
    await terminal.assertProcessExited();
  });
  expect(result.status).toBe('PASSED');
  expect(artifact(options, 'manifest.tsv')).toMatch(/viewport\t40x24\n.*captures\/teed\/screenshot.svg/s);
});

test('a test that throws is cleaned up after, and leaves failed evidence', async () => {
  const options = shell();
  const seen = {};
  const failing = launch(options, async (terminal) => {
    await terminal.sendText('echo pid=$$\n');
    await terminal.waitForText({ regex: 'pid=\\d' });
    Object.assign(seen, { workspace: terminal.workspace, pid: Number((await terminal.screen())[1].slice(4)) });
    throw new Error('my own check');
  });
  await expect(failing).rejects.toThrow(/^my own check$/);
  expect([seen.pid > 0, readStat(seen.pid)?.dead ?? true, existsSync(seen.workspace)]).toEqual([true, true, false]);
  expect(artifact(options, 'terminal.html')).toContain('the test threw: my own check');
});

test('a failed step points at the line that called it', async () => {
  const error = await launch(shell(), (terminal) => terminal.assertText('absent')).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RunError);
  expect(error.stack).toMatch(/Artifacts: .*\n +at .*library.test.ts/);
});

test.each([
  [
    'a step that was not awaited',
    shell,
    (terminal) => void terminal.assertText('absent'),
    /"absent" was not on the screen/,
  ],
  [
    'a failure that was swallowed',
    shell,
    (terminal) => terminal.assertText('absent').catch(() => {}),
    /"absent" was not on the screen/,
  ],
  ['a crash', shell, (terminal) => terminal.sendText('exit 3\n'), /exited with code 3/],
  ['a missing program', () => shell({ argv: ['no-such-program'] }), expect.unreachable, /was not found/],
  ['a bad step', shell, (terminal) => terminal.sendKeys('Entre'), /did you mean "Enter"/],
  [
    'a key outside the profile',
    () => shell({ profile: 'ios-default-qwertz-space-path' }),
    (terminal) => terminal.sendKeys('Escape'),
    /allows only letters/,
  ],
  ['a bad option', () => shell({ veiwport: {} }), expect.unreachable, /did you mean "viewport"/],
])('%s does not pass', async (_, options, drive, message) => {
  await expect(launch(options(), drive)).rejects.toThrow(message);
});

test('an abort ends the run, even while its test is stuck', async () => {
  const controller = new AbortController();
  const options = shell({ signal: controller.signal });
  void launch(options, () => new Promise(() => controller.abort()));
  await vi.waitFor(() => expect(artifact(options, 'trace.jsonl')).toContain('"reason":"the run was interrupted"'), {
    timeout: 30_000,
  });
});

test('a declared secret can be typed, and is not stored', async () => {
  vi.stubEnv('LIBRARY_TOKEN', 'hunter2-token');
  const options = shell({ argv: ['cat'], secrets: ['LIBRARY_TOKEN'] });
  await launch(options, async (terminal) => {
    await terminal.sendText('${{ secrets.LIBRARY_TOKEN }}');
    await terminal.waitForText('hunter2-token');
  });
  expect(artifact(options, 'raw.bin') + artifact(options, 'trace.jsonl')).toMatch(/^\*{13}(?!.*hunter)/s);
});
