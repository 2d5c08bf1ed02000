import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RUN_FILES } from '../../shared/artifacts/names.ts';
import { program, project, ROOT } from '../support/project.ts';

function copyOf(folder) {
  const copy = project();
  cpSync(join(ROOT, folder), copy.root, { recursive: true, filter: (path) => !path.endsWith('.ttyproof') });
  return copy;
}

const CAUSES = {
  'fail-bare-lf': /bare LF/,
  'fail-key-budget': /4 key events, over its max_key_events budget of 3/,
  'fail-missing-program': /"no-such-program-here" was not found/,
  'fail-never-stable': /did not settle.*row 1 kept changing/,
  'fail-overflow': /overflow.*row 1/,
  'fail-signal-is-not-zero': /killed by SIGKILL/,
  'fail-stale-absence': /"error" was on the screen/,
  'fail-unasserted-crash': /killed by SIGSEGV/,
};

test('each case has the outcome that its name says', async () => {
  const cases = copyOf('test/fixtures/cases');
  const named = (prefix) => readdirSync(cases.root).filter((name) => name.startsWith(prefix));
  for (const name of named('invalid-'))
    expect(await cases.cli('run', name)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(`^${name}:\\d+:\\d+: `),
    });
  expect(cases.has('.ttyproof')).toBe(false);

  const passing = await cases.results(named('pass-'));
  expect(passing.results.filter(({ status }) => status !== 'PASSED')).toEqual([]);
  expect([passing.code, passing.results.length]).toEqual([0, 25]);

  const failing = await cases.results(named('fail-'));
  expect(failing.code).toBe(1);
  expect(failing.results).toMatchObject(
    Object.entries(CAUSES).map(([name, cause]) => ({ name, status: 'FAILED', reason: expect.stringMatching(cause) })),
  );
});

test('real programs pass with every artifact, and leave the checkout clean', async () => {
  const workload = copyOf('bench/workload');
  const git = (...args) => execFileSync('git', args, { cwd: workload.root }).toString();
  git('init', '-q');
  const before = git('status', '--porcelain', '--untracked-files=all');
  const { code, results } = await workload.results();
  expect(results.map(({ reason }) => reason)).toEqual(Array(8).fill(''));
  for (const { artifacts } of results) expect(readdirSync(artifacts).sort()).toEqual([...RUN_FILES, 'captures'].sort());
  expect([code, git('status', '--porcelain', '--untracked-files=all')]).toEqual([0, before]);
});

test('raw.bin is byte-exact in 200 of 200 runs of a program that exits at once', async () => {
  const printed = Buffer.concat([Buffer.from('0123456789é'.repeat(2560)), Buffer.of(0xff), Buffer.from('end')]);
  const folder = project({
    'bytes.bin': printed,
    'a.scenario.yaml': program(
      ['cat', '${{ project }}/bytes.bin'],
      [{ assertProcessExited: { code: 0, timeout: '1m' } }],
    ),
  });
  const { code, results } = await folder.results(['--repeat', '200', '--jobs', '8']);
  expect([
    code,
    results.filter(({ artifacts }) => readFileSync(join(artifacts, 'raw.bin')).equals(printed)).length,
  ]).toEqual([0, 200]);
});
