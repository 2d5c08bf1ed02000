import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readStat } from '../../runner/process/proc.ts';
import { readSavedRun } from '../../runner/store/saved-runs.ts';
import { bash, CLI, program, project, start } from '../support/project.ts';

const PATIENCE = { timeout: 30_000 };
const isAlive = (pid) => readStat(Number(pid))?.dead === false;

/** Starts children that ignore SIGHUP, leave the session and drop the environment, and notes their ids. */
const SPAWNER = `note() { echo $1 >> "$PIDS"; }
note $$
(trap '' HUP TERM; exec sleep 600) & note $!
(setsid env -i /bin/sleep 600 & note $!)
mkdir -p locked/in; chmod 500 locked
echo "$PWD" > "$PIDS.workspace"; echo ready; trap '' HUP; exec sleep 600`;

function spawner(steps) {
  const scenario = bash(SPAWNER, [{ waitForText: { text: 'ready', timeout: '30s' } }, ...steps], {
    services: [{ argv: ['sh', '-c', 'echo $$ >> "$PIDS"; echo up; exec sleep 600'], ready: 'up' }],
    setup: [['sh', '-c', 'setsid sleep 600 & echo $! >> "$PIDS"']],
  });
  scenario.target.command.env = { PIDS: '${{ project }}/pids' };
  const folder = project({ 'a.scenario.yaml': scenario });
  const bystander = spawn('sleep', ['600']);
  onTestFinished(() => void bystander.kill());
  const leftovers = () => {
    const pids = folder.read('pids').trim().split('\n');
    expect([pids.length, isAlive(bystander.pid)]).toEqual([5, true]);
    return [...pids.filter(isAlive), ...[dirname(folder.read('pids.workspace'))].filter(existsSync)];
  };
  return { folder, leftovers };
}

const FOREVER = [{ waitForText: { text: 'never', timeout: '10m' } }];
const waiting = (folder) =>
  vi.waitFor(() => expect(folder.read('.ttyproof/a/trace.jsonl')).toContain('"index":1'), PATIENCE);

describe('no process or temp folder is left after', () => {
  test.each([
    ['a pass', [], 0],
    ['a failure', [{ assertText: 'absent' }], 1],
    ['a timeout', [{ waitForText: { text: 'never', timeout: '100ms' } }], 1],
  ])('%s', async (_, steps, code) => {
    const { folder, leftovers } = spawner(steps);
    expect([(await folder.cli('run')).code, leftovers()]).toEqual([code, []]);
  });

  test.each(['SIGINT', 'SIGTERM'])('%s, and the run keeps its evidence', async (signal) => {
    const { folder, leftovers } = spawner(FOREVER);
    const { child, done } = folder.start(['run']);
    await waiting(folder);
    child.kill(signal);
    expect([await done, leftovers()]).toMatchObject([
      { code: 130, stdout: expect.stringContaining('the run was interrupted') },
      [],
    ]);
    expect([folder.manifest('a').status, folder.read('.ttyproof/a/transcript.txt')]).toEqual([
      'FAILED',
      expect.stringContaining('ready'),
    ]);
  });

  test('the runner being killed, and the run does not read as passed', async () => {
    const { folder, leftovers } = spawner(FOREVER);
    const scenario = folder.read('a.scenario.yaml');
    folder.write('a.scenario.yaml', program(['true'], []));
    await folder.cli('run');
    folder.write('a.scenario.yaml', scenario);
    const { child } = folder.start(['run']);
    await waiting(folder);
    child.kill('SIGKILL');
    await vi.waitFor(() => expect(leftovers()).toEqual([]), PATIENCE);
    expect([folder.has('.ttyproof/a/manifest.tsv'), readSavedRun(folder.path('.ttyproof/a')).status]).toEqual([
      false,
      'FAILED',
    ]);
    expect([folder.read('.ttyproof/a/raw.bin'), folder.manifest('a/last-passed').status]).toEqual([
      'ready\r\n',
      'PASSED',
    ]);

    folder.write('a.scenario.yaml', program(['true'], []));
    expect((await folder.results()).results[0].artifacts).toBe(folder.path('.ttyproof/a'));
  });
});

test('a target that replaces the marker is still ended', async () => {
  const script = "ulimit -m 4000000; trap '' HUP; sleep 600 & echo $$ $! > '${{ project }}/pids'; echo ready; wait";
  const folder = project({ 'a.scenario.yaml': bash(script, [{ waitForText: 'ready' }]) });
  expect([(await folder.cli('run')).code, folder.read('pids').trim().split(' ').map(isAlive)]).toEqual([
    0,
    [false, false],
  ]);
});

test('two runs at once keep their own evidence', async () => {
  const meet = 'echo "I am $0"; touch "$1/$0"; until [ -e "$1/one" -a -e "$1/two" ]; do sleep 0.01; done';
  const folder = project({
    'a.scenario.yaml': program(
      ['sh', '-c', meet, '${{ env.WHO }}', '${{ project }}'],
      [{ assertProcessExited: { code: 0, timeout: '30s' } }],
    ),
  });
  const runs = await Promise.all(['one', 'two'].map((WHO) => folder.results([], { WHO })));
  const shown = runs.map(({ code, results }) => [
    code,
    folder.read(`${results[0].artifacts.slice(folder.root.length)}/raw.bin`),
  ]);
  expect(shown).toEqual([
    [0, 'I am one\r\n'],
    [0, 'I am two\r\n'],
  ]);
  await folder.results([], { WHO: 'one' });
  expect(readdirSync(folder.path('.ttyproof/a'))).not.toContain('concurrent-2');
});

test('a rerun replaces the old evidence, and keeps the last pass while it fails', async () => {
  const folder = project({ 'a.scenario.yaml': bash('echo good', [{ capture: 'old' }]) });
  await folder.cli('run', '--repeat', '2');
  folder.write('a.scenario.yaml', bash('echo bad; exit 1', []));
  for (let round = 0; round < 2; round++) await folder.cli('run');
  expect(
    readdirSync(folder.path('.ttyproof/a'), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? entry.name : [],
    ),
  ).toEqual(['captures', 'last-passed']);
  expect([
    folder.read('.ttyproof/a/last-passed/raw.bin'),
    folder.has('.ttyproof/a/last-passed/captures/old'),
    folder.has('.ttyproof/a/captures/old'),
  ]).toEqual(['good\r\n', true, false]);
});

test('--out deletes and overwrites nothing that is not ours', async () => {
  const mine = {
    'out/notes.txt': 'mine',
    'out/a/notes.txt': 'mine',
    'out/a/captures/x/photo.png': 'mine',
    'out/b/transcript.txt': 'mine',
  };
  const folder = project({
    ...mine,
    'a.scenario.yaml': program(['true'], [{ capture: 'x' }]),
    'b.scenario.yaml': program(['true'], []),
  });
  await folder.cli('run', '--out', 'out');
  const { results } = await folder.results(['--out', 'out']);
  expect(results.map(({ reason }) => reason)).toEqual([
    '',
    expect.stringContaining('transcript.txt was not written by ttyproof'),
  ]);
  for (const name of Object.keys(mine)) expect(folder.read(name)).toBe('mine');
  expect(folder.has('out/.gitignore')).toBe(false);

  folder.write('out/a/services.log', 'mine');
  expect((await folder.results(['a', '--out', 'out'])).results[0].reason).toContain('services.log was not written');
  expect(folder.read('out/a/services.log')).toBe('mine');
});

test.each([
  ['the output', 'seq 100000; read -r', 100_000],
  ['the summaries', 'seq 20', 2500],
])('a disk that has no room for %s fails the run clearly', async (_, script, limit) => {
  const folder = project({ 'a.scenario.yaml': bash(script, [{ waitForText: { regex: '^(20|100000)$' } }]) });
  const { code, stdout } = await start(['prlimit', `--fsize=${limit}`, process.execPath, CLI, 'run'], {
    cwd: folder.root,
  }).done;
  expect([code, stdout]).toEqual([1, expect.stringMatching(/the artifacts could not be written: EFBIG/)]);
  expect(readSavedRun(folder.path('.ttyproof/a')).status).toBe('FAILED');
});
