import { execFileSync } from 'node:child_process';
import { describe, expect, test, vi } from 'vitest';
import { bash, CLI, program, project } from '../support/project.ts';
import { runOne } from '../support/run.ts';

const passes = (keys = {}) => program(['true'], [{ assertProcessExited: 0 }], keys);
const FAILS = `target: { command: { argv: [echo, "Saved 2 <files> 100%"] } }
steps:
  - assertProcessExited: 0
  - assertText: Saved 3 <files>
`;
const names = ({ results }) => results.map(({ name }) => name);
const PATIENCE = { timeout: 30_000 };

test('a failure prints its step, what was expected, the closest text, the screen and the artifacts', async () => {
  const { code, stdout } = await project({ 'deep/a.scenario.yaml': FAILS, 'b.scenario.yaml': passes() }).cli('run');
  expect(code).toBe(1);
  for (const part of [
    /✓ PASSED +b /,
    /At: +deep\/a.scenario.yaml:4 +step 2, assertText "Saved 3 <files>"/,
    /Expected: +"Saved 3 <files>"/,
    /Closest: +"Saved 2 <files>" at row 1, column 1/,
    /> +1│Saved 2 <files> 100% +│/,
    /Artifacts: .ttyproof\/deep\/a\n/,
    /1 passed, 1 failed/,
  ]) {
    expect(stdout).toMatch(part);
  }
});

test('in a terminal, the list shows what is running', async () => {
  const files = {
    'slow.scenario.yaml': bash('cat ${{ env.GATE }}', [{ assertProcessExited: { code: 0, timeout: '30s' } }]),
  };
  const scenario = {
    target: {
      command: {
        argv: [
          'sh',
          '-c',
          `stty -echo; (read go </dev/tty; echo > gate) & GATE=$PWD/gate "${process.execPath}" "${CLI}" run`,
        ],
      },
    },
    files: { 'slow.scenario.yaml': { from: 'slow.scenario.yaml' } },
    setup: [['mkfifo', 'gate']],
    steps: [
      { waitForText: '[0/1] slow' },
      { sendKeys: 'Enter' },
      { assertProcessExited: 0 },
      { assertText: { text: 'PASSED', fg: 'green' } },
      { assertNotText: '[0/1]' },
    ],
  };
  expect((await runOne(scenario, { files })).reason).toBe('');
});

describe('reporters', () => {
  const suite = () =>
    project({
      'a.scenario.yaml': FAILS,
      'b.scenario.yaml': passes(),
      'c.scenario.yaml': passes({ platforms: ['win32'] }),
    });

  test('json has one entry for each run', async () => {
    const folder = suite();
    expect((await folder.results()).results).toEqual([
      {
        name: 'a',
        file: 'a.scenario.yaml',
        status: 'FAILED',
        reason: '"Saved 3 <files>" was not on the screen',
        artifacts: folder.path('.ttyproof/a'),
        durationMs: expect.any(Number),
      },
      {
        name: 'b',
        file: 'b.scenario.yaml',
        status: 'PASSED',
        reason: '',
        artifacts: folder.path('.ttyproof/b'),
        durationMs: expect.any(Number),
      },
      {
        name: 'c',
        file: 'c.scenario.yaml',
        status: 'SKIPPED',
        reason: 'it runs only on win32',
        artifacts: null,
        durationMs: 0,
      },
    ]);
  });

  test('junit is well-formed, and github annotates the line, beside the list', async () => {
    const folder = suite();
    const { stdout } = await folder.cli(
      'run',
      '--reporter',
      'junit=out/junit.xml',
      '--reporter',
      'json=out/r.json',
      '--reporter',
      'github',
    );
    const read =
      'import sys, xml.etree.ElementTree as x; r = x.parse(sys.argv[1]).getroot(); print(r.get("tests"), r.get("failures"), r.get("skipped"), r.find(".//failure").get("message"))';
    expect(execFileSync('python3', ['-c', read, folder.path('out/junit.xml')]).toString()).toBe(
      '3 1 1 "Saved 3 <files>" was not on the screen\n',
    );
    expect(stdout).toMatch(/1 passed.*\n::error file=a.scenario.yaml,line=4,title=FAILED a::.*%0A.*100%25.*\n$/);
    expect(JSON.parse(folder.read('out/r.json')).results).toHaveLength(3);
  });

  test('a report of an earlier run does not outlive an invalid scenario', async () => {
    const folder = project({ 'a.scenario.yaml': 'steps: [', 'junit.xml': 'all passed' });
    expect(await folder.cli('run', '--reporter', 'junit=junit.xml')).toMatchObject({ code: 2 });
    expect(folder.read('junit.xml')).toContain('errors="1"');
  });
});

describe('choosing scenarios', () => {
  const suite = () =>
    project({
      'ttyproof.yaml': 'defaults: { tags: [all] }',
      'a.scenario.yaml': passes({ tags: ['fast'], description: 'Saves a note' }),
      'b.scenario.yml': FAILS,
      'sub/c.scenario.json': JSON.stringify(passes({ tags: ['fast', 'mobile'] })),
      'node_modules/d.scenario.yaml': 'broken',
    });

  test.each([
    [[], ['a', 'b', 'sub/c']],
    [
      ['sub', 'a'],
      ['a', 'sub/c'],
    ],
    [
      ['--grep', 'NOTE|^sub/'],
      ['a', 'sub/c'],
    ],
    [
      ['--tag', 'all', '--tag', 'mobile'],
      ['b', 'sub/c'],
    ],
    [['--tag', 'fast', '--skip-tag', 'mobile'], ['a']],
    [
      ['--shard', '1/2'],
      ['a', 'sub/c'],
    ],
    [['--shard', '2/2'], ['b']],
  ])('%j', async (args, expected) => {
    expect(names(await suite().results(args))).toEqual(expected);
  });

  test('an empty shard passes', async () => {
    expect(await suite().results(['--shard', '4/4'])).toMatchObject({ code: 0, results: [] });
  });

  test('a name that is both a scenario and a folder means both', async () => {
    expect(names(await project({ 'a.scenario.yaml': passes(), 'a/b.scenario.yaml': passes() }).results(['a']))).toEqual(
      ['a', 'a/b'],
    );
  });

  test('--last-failed', async () => {
    const folder = suite();
    expect(names(await folder.results(['--last-failed']))).toEqual(['a', 'b', 'sub/c']);
    folder.write('b.scenario.yml', passes());
    expect(names(await folder.results(['--last-failed']))).toEqual(['b']);
    expect(await folder.results(['--last-failed'])).toMatchObject({ code: 0, results: [] });
  });
});

test.each([
  [['run', 'nowhere'], /nowhere: no such file/],
  [['run', 'empty'], /no \*.scenario.yaml files found in empty/],
  [['run', '--grep', 'zzz'], /no scenario matches/],
  [['run', '--grep', '('], /--grep: Invalid/],
  [['run', '--jbos', '2'], /did you mean "--jobs"/],
  [['run', '--jobs', '0'], /--jobs takes a whole number/],
  [['run', '--out'], /--out needs a value/],
  [['run', '--shard', '3/2'], /--shard takes I\/N/],
  [['run', '--host', 'kity'], /did you mean "kitty"/],
  [['run', '--reporter', 'json', '--reporter', 'list'], /cannot share stdout/],
  [['run', '--reporter', 'json=a.scenario.yaml'], /would overwrite/],
  [['rnu'], /did you mean "run"/],
  [['check', 'big.yaml'], /^big.yaml:1:1: .*over the limit of 1 MB/],
  [['check', 'latin.yaml'], /^latin.yaml:2:1: .*not UTF-8/],
  [['check', 'twins'], /share its artifact folder/],
])('%j exits with 2', async (args, message) => {
  const files = {
    'empty/x': '',
    'big.yaml': '#'.repeat(2 ** 20 + 1),
    'latin.yaml': Buffer.from('a: b\nc: é', 'latin1'),
    'twins/a.scenario.yaml': passes(),
    'twins/a.scenario.yml': passes(),
  };
  const folder = project({ 'a.scenario.yaml': passes(), ...(args[0] === 'check' ? files : { 'empty/x': '' }) });
  expect(await folder.cli(...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect(folder.has('.ttyproof')).toBe(false);
});

test('check runs nothing', async () => {
  const folder = project({ 'a.scenario.yaml': bash('touch ${{ project }}/ran', []) });
  expect([await folder.cli('check'), folder.has('ran')]).toEqual([
    { code: 0, stdout: '1 scenario is valid.\n', stderr: '' },
    false,
  ]);
});

test('--repeat names a flaky scenario, and shows how its screens differed', async () => {
  const flaky = bash('if mkdir "${{ project }}/once" 2>/dev/null; then echo state good; else echo state evil; fi', [
    { waitForText: 'good' },
  ]);
  const { code, stdout } = await project({ 'flaky.scenario.yaml': flaky, 'steady.scenario.yaml': passes() }).cli(
    'run',
    '--repeat',
    '3',
  );
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(
      /FLAKY flaky: 1 of 3 runs passed\n.*final screen:\n.*text "good" → "evil".*│state good +│state evil/s,
    ),
  ]);
  expect(stdout).not.toContain('FLAKY steady');
});

test('--watch runs again what a change may touch', async () => {
  const folder = project({
    'a.scenario.yaml': passes(),
    'b.scenario.yaml': bash('cat "${{ project }}/app"', [{ waitForText: 'one' }]),
    app: 'one',
  });
  const { child, output, done } = folder.start(['run', '--watch']);
  const rounds = (count) => vi.waitFor(() => expect(output.stderr.match(/Watching/g)).toHaveLength(count), PATIENCE);
  await rounds(1);
  folder.write('a.scenario.yaml', 'steps: [');
  await rounds(2);
  folder.write('a.scenario.yaml', passes());
  await rounds(3);
  folder.write('app', 'two');
  await rounds(4);
  child.kill('SIGINT');
  expect((await done).stdout.match(/^\d.* \(/gm)).toEqual(['2 passed (', '1 passed (', '1 passed, 1 failed (']);
  expect(output.stderr).toContain('not valid YAML');
});
