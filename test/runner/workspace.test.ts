import { chmodSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { screenRows } from '../../shared/screen/snapshot.ts';
import { replay } from '../../shared/trace/replay.ts';
import { bash, program, project } from '../support/project.ts';
import { runOne } from '../support/run.ts';

const exits = [{ assertProcessExited: 0 }];

test('the target inherits nothing but PATH', async () => {
  const scenario = { target: { command: { argv: ['env'], env: { OWN: '${{ env.WHO }}' } } }, steps: exits };
  const { artifact } = await runOne(scenario, { variables: { WHO: 'ada' } });
  const variables = Object.fromEntries(
    artifact('raw.bin')
      .trim()
      .split('\r\n')
      .map((line) => line.split('=')),
  );
  expect(variables).toEqual({
    PATH: process.env.PATH,
    HOME: expect.stringMatching(/^.{30}\/home$/),
    PWD: expect.stringMatching(/\/workspace$/),
    TERM: 'xterm-256color',
    COLORTERM: 'truecolor',
    LANG: 'C.UTF-8',
    TZ: 'UTC',
    OWN: 'ada',
  });
});

test('fixtures are copied, and the target cannot change the originals', async () => {
  const scenario = bash(
    'cat src/deep/a one; echo changed > src/deep/a; ls',
    [{ waitForText: 'alphaalpha' }, { assertNotText: 'prelude' }],
    { files: { src: { from: 'fixtures' }, one: { from: 'fixtures/deep/a' } } },
  );
  const { reason, folder } = await runOne(scenario, { files: { 'fixtures/deep/a': 'alpha' } });
  expect([reason, folder.read('fixtures/deep/a')]).toEqual(['', 'alpha']);
});

test('no link in a fixture leads back to the originals', async () => {
  const script = 'echo changed | tee src/out/file src/own; cat src/file';
  const files = { src: { from: 'fixtures' }, 'src/out/new': 'x' };
  const folder = project({
    'a.scenario.yaml': bash(script, [{ assertText: 'changed\nchanged' }], { files }),
    'outside/file': 'mine',
    'fixtures/file': 'mine',
  });
  symlinkSync('../outside', folder.path('fixtures/out'));
  symlinkSync(folder.path('fixtures/file'), folder.path('fixtures/own'));
  expect((await folder.results()).results[0].reason).toBe('');
  expect([folder.read('outside/file'), folder.read('fixtures/file'), folder.has('outside/new')]).toEqual([
    'mine',
    'mine',
    false,
  ]);
});

test('a relative program resolves against the root, and one that cannot run says why', async () => {
  const scenarios = Object.fromEntries(
    ['good', 'plain', 'broken'].map((name) => [
      `deep/${name}.scenario.yaml`,
      program([`./bin/${name}`], [{ assertProcessExited: 1 }]),
    ]),
  );
  const folder = project({
    ...scenarios,
    'ttyproof.yaml': '',
    'bin/good': '#!/bin/sh\nexit 1',
    'bin/plain': '',
    'bin/broken': '#!/no/such/shell\n',
  });
  for (const name of ['good', 'broken']) chmodSync(folder.path(`bin/${name}`), 0o755);
  expect((await folder.results()).results.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('could not be started'),
    '',
    expect.stringContaining('not an executable file'),
  ]);
});

describe('a run fails before the target starts on', () => {
  test.each([
    ['a missing cwd', { target: { command: { argv: ['true'], cwd: 'nowhere' } } }, /the cwd .*nowhere" does not exist/],
    ['a missing fixture', { files: { a: { from: 'gone' } } }, /cannot write "a": .*gone does not exist/],
    ['a failed setup', { setup: [['sh', '-c', 'echo broken >&2; exit 9']] }, /^setup .* exited with code 9/],
    ['a missing setup program', { setup: [['no-such-tool']] }, /"no-such-tool" was not found/],
    [
      'a service that is never ready',
      { timeout: '300ms', services: [{ argv: ['sleep', '60'], ready: 'up' }] },
      /^service .* did not print "up" within 300ms/,
    ],
    ['a service that ends first', { services: [{ argv: ['true'], ready: 'up' }] }, /exited before it printed "up"/],
  ])('%s', async (_, keys, reason) => {
    const result = await runOne(program(['true'], [], keys));
    expect([result.status, result.reason, result.run.start]).toEqual([
      'FAILED',
      expect.stringMatching(reason),
      undefined,
    ]);
    expect(result.artifact('manifest.tsv')).toContain('target\tdid not start');
  });
});

test('a service that dies fails the run, and its output is logged', async () => {
  const services = [{ argv: ['sh', '-c', 'mkfifo poke; echo up; cat poke; exit 5'], ready: 'up' }];
  const { problem, artifact } = await runOne(
    bash('echo last words > poke; read -r', [{ waitForText: 'never' }], { services }),
  );
  expect(problem).toMatchObject({
    message: expect.stringContaining('exited with code 5'),
    details: ['up', 'last words'],
  });
  expect(artifact('services.log')).toBe('[service sh] up\n[service sh] last words\n');
});

test('an empty variable is no text to find', async () => {
  expect((await runOne(bash('read -r', [{ assertText: '${{ env.E }}' }]), { variables: { E: '' } })).reason).toMatch(
    /text is empty/,
  );
});

test('a git program can be tested', async () => {
  const keys = {
    files: { '~/.gitconfig': '[user]\nname = Test\nemail = test@example.com\n', 'a.txt': 'one\n' },
    setup: [
      ['git', 'init', '-q'],
      ['git', 'add', '.'],
      ['git', 'commit', '-qm', 'first'],
      ['sh', '-c', 'echo two >> a.txt'],
    ],
  };
  const steps = [
    { waitForText: 'Stage this hunk' },
    { assertText: { text: '+two', fg: 'green' } },
    { sendText: 'y\n' },
    ...exits,
  ];
  expect((await runOne(program(['git', 'add', '-p'], steps, keys))).reason).toBe('');
});

describe('a secret is in no artifact, golden or message', () => {
  const secret = 's3cr"et\\Tok.en+9';
  const typed = '${{ secrets.TOKEN }}';
  const everything = (root) =>
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
      .join('\n');

  test.each([
    [
      'echoed key by key',
      bash(
        'printf "%75s" ""; read -r got; echo "$got" > saved; echo "is $got."; read -r',
        [{ sendText: { text: `${typed}\n`, delay: 20 } }, { waitForText: `is ${typed}.` }, { capture: 'shown' }],
        { golden: true },
      ),
    ],
    [
      'redrawn by readline',
      program(
        ['bash', '--norc'],
        [
          { sendText: `: ${'x'.repeat(62)} ${typed}` },
          { sendKeys: ['Home', 'Delete', 'End'] },
          { assertText: 'absent' },
        ],
      ),
    ],
    ['pasted', bash('cat', [{ paste: typed }, { assertNotText: { regex: typed } }])],
    [
      'in a file, a title and a log',
      {
        ...bash(`printf '\\e]2;%s\\a' "$(cat key)"`, [{ assertFile: { path: 'key', equals: 'other' } }]),
        files: { key: typed },
        setup: [['echo', typed]],
      },
    ],
  ])('%s', async (_, scenario) => {
    const folder = project({ 'a.scenario.yaml': scenario });
    const outputs = [];
    for (const args of [['run', '--reporter', 'junit=report.xml'], ['diff'], ['accept', '--receipt', 'first']]) {
      const { stdout, stderr } = await folder.start(args, { TOKEN: secret }).done;
      outputs.push(stdout, stderr);
    }
    const stored = outputs.join('\n') + everything(folder.root);
    expect(stored).toContain('*'.repeat(secret.length));
    expect(stored).not.toMatch(/s3c|Tok\\*\.|en\\*\+9/);
    expect(folder.read('.ttyproof/a/keystrokes.tsv')).not.toMatch(/\tShift\+t\t/);
    expect(folder.manifest('a').secrets).toBe('redacted: TOKEN');
  });

  test('nor in a replay, when an editor draws its ruler after each key', async () => {
    const scenario = program(
      ['vim', '--clean', '-n'],
      [{ sendText: 'i' }, { sendText: { text: typed, delay: 0 } }, { waitForText: typed }],
    );
    const { run, artifact } = await runOne(scenario, { variables: { TOKEN: secret } });
    expect(screenRows(replay(run, artifact('raw.bin', null)).frame())[0]).toBe('*'.repeat(secret.length));
  });

  test.each([
    ['of several lines', 'lineone\nab12cd\nzz99', { text: typed }, /lineone|ab12|zz99/],
    ['that a pattern matches in part', 'qzqzx', { regex: '[p-r][y-z][p-r]' }, /qzq/],
  ])('nor one %s', async (_, value, query, leak) => {
    const scenario = program(['echo', typed], [{ assertNotText: query }], { setup: [['echo', typed]] });
    const { status, problems, artifact } = await runOne(scenario, { variables: { TOKEN: value } });
    expect([status, JSON.stringify(problems) + artifact('services.log') + artifact('raw.bin')]).toEqual([
      'FAILED',
      expect.not.stringMatching(leak),
    ]);
  });

  test('and one that is not set is an error', async () => {
    const { code, stderr } = await project({ 'a.scenario.yaml': bash('cat', [{ sendText: typed }]) }).cli('run');
    expect([code, stderr]).toEqual([2, expect.stringMatching(/a.scenario.yaml:8:\d+: .*TOKEN, which is not set/)]);
  });
});
