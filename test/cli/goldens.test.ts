import { cpSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { project } from '../support/project.ts';

const APP = `printf '\\e[44m one \\e[m\\n'; read -rsn1; echo two; read -r`;
const SCENARIO = `target: { command: { argv: [bash, "\${{ project }}/app.sh"] } }
golden: true
max_key_events: 2
steps:
  - capture: first
  - sendText: x
  - capture: second
`;
const RECEIPT = ['--receipt', 'It says so now'];

async function accepted(scenario = SCENARIO) {
  const folder = project({ 'app.sh': APP, 'a.scenario.yaml': scenario });
  await folder.cli('run');
  expect(await folder.cli('accept', '--receipt', 'First goldens')).toMatchObject({ code: 0 });
  return folder;
}

const said = (code, text, stream = 'stdout') => ({ code, [stream]: expect.stringMatching(text) });

test('the whole cycle', async () => {
  const folder = project({ 'app.sh': APP, 'a.scenario.yaml': SCENARIO });
  expect(await folder.cli('run')).toMatchObject(said(1, /missing golden.*ttyproof accept a.scenario.yaml --receipt/s));
  expect(await folder.cli('diff')).toMatchObject(
    said(0, /missing golden for capture "first".*│ one .*4 pending changes/s),
  );
  for (const receipt of [[], ['--receipt', ' ']])
    expect(await folder.cli('accept', ...receipt)).toMatchObject(said(2, /receipt/, 'stderr'));
  expect(folder.has('a.golden')).toBe(false);

  expect(await folder.cli('accept', '--receipt', 'First goldens')).toMatchObject(said(0, /Accepted 4 changes/));
  expect(readdirSync(folder.path('a.golden'), { recursive: true }).sort()).toEqual([
    'captures',
    'captures/first.txt',
    'captures/second.txt',
    'final.txt',
    'guards.json',
    'receipts.md',
  ]);
  expect(await folder.cli('diff')).toMatchObject(said(0, /No pending changes/));
  expect(await folder.cli('run')).toMatchObject({ code: 0 });

  folder.edit('app.sh', '[44m', '[41m');
  const golden = folder.read('a.golden/final.txt');
  expect(await folder.cli('run')).toMatchObject(
    said(
      1,
      /capture "first" differs from its golden: row 1, columns 1-5: style only, background blue \(4\) → red \(1\)\n.*a.scenario.yaml:5/,
    ),
  );
  expect(folder.read('a.golden/final.txt')).toBe(golden);
  const { stdout } = await folder.cli('diff', '--capture', 'first');
  expect(stdout).toMatch(/golden +actual\n.*> {2}1│ one +│ one +│\n +~~~~~ +~~~~~\n/);
  expect(stdout).not.toContain('\x1b');
  expect((await folder.start(['diff'], { FORCE_COLOR: '1' }).done).stdout).toContain('\x1b[41m one \x1b[0m');

  expect(await folder.cli('accept', '--capture', 'first', ...RECEIPT)).toMatchObject(said(0, /Accepted 1 change\./));
  expect((await folder.results()).results[0].reason).toMatch(/^capture "second" differs/);
  expect(await folder.cli('accept', ...RECEIPT)).toMatchObject(said(0, /Accepted 2 changes/));
  expect(await folder.cli('run')).toMatchObject({ code: 0 });
  expect(folder.read('a.golden/receipts.md')).toMatch(
    /First goldens.*It says so now\n\n- Changed capture "first": row 1.*It says so now/s,
  );
});

test('goldens compare cells, and survive CRLF', async () => {
  const folder = await accepted(
    SCENARIO.replace(
      'golden: true',
      'golden: [manifest.tsv, transcript.txt, widths.tsv, keystrokes.tsv, saved-files.tsv]',
    ),
  );
  folder.edit('app.sh', '\\e[44m one \\e[m', 'junk\\r\\e[48;5;4m o\\e[1m\\e[22mne \\e[49m');
  for (const path of readdirSync(folder.path('a.golden'), { recursive: true }).filter((name) => name.includes('.'))) {
    folder.write(`a.golden/${path}`, folder.read(`a.golden/${path}`).replaceAll('\n', '\r\n'));
  }
  expect(await folder.cli('run')).toMatchObject({ code: 0 });
  expect(folder.read('a.golden/artifacts/manifest.tsv')).not.toContain('status');
  folder.edit('a.scenario.yaml', 'sendText: x', 'sendText: y');
  await folder.cli('run');
  expect(await folder.cli('diff')).toMatchObject(
    said(0, /keystrokes.tsv differs.*│-1\t2\ttext\tx.*│\+1\t2\ttext\ty.*1 pending change\./s),
  );
});

test('one scenario can be accepted alone, from a folder that came from elsewhere', async () => {
  const folder = project({ 'app.sh': APP, 'a.scenario.yaml': SCENARIO, 'deep/b.scenario.yaml': SCENARIO });
  await folder.cli('run', '--out', 'ci');
  cpSync(folder.path('ci'), folder.path('download/shard-1'), { recursive: true });
  rmSync(folder.path('ci'), { recursive: true });
  expect(await folder.cli('accept', 'deep', '--out', 'download', ...RECEIPT)).toMatchObject({ code: 0 });
  expect((await folder.results()).results.map(({ status }) => status)).toEqual(['FAILED', 'PASSED']);
});

describe('accept refuses a change', () => {
  test.each([
    [
      'whose scenario has changed',
      (folder) => folder.edit('a.scenario.yaml', 'sendText: x', 'sendText: y'),
      /stale: the scenario/,
    ],
    [
      'whose golden has changed',
      (folder) => folder.edit('a.golden/captures/second.txt', 'two', 'TWO'),
      /stale: the golden/,
    ],
    [
      'whose golden a later release wrote',
      (folder) => {
        folder.edit('a.golden/captures/second.txt', 'screen 1', 'screen 2');
        return folder.cli('run');
      },
      /upgrade ttyproof/,
    ],
    [
      'from a run whose steps failed',
      (folder) => {
        folder.write('a.scenario.yaml', `${SCENARIO}  - assertText: absent\n`);
        return folder.cli('run');
      },
      /its run failed: "absent"/,
    ],
    [
      'on which repeats disagree',
      (folder) => {
        folder.edit('app.sh', 'three', '$$');
        return folder.cli('run', '--repeat', '2');
      },
      /disagree/,
    ],
  ])('%s', async (_, spoil, why) => {
    const folder = await accepted();
    folder.edit('app.sh', 'two', 'three');
    await folder.cli('run');
    await spoil(folder);
    const before = [folder.read('a.golden/captures/second.txt'), folder.read('a.golden/receipts.md')];
    expect(await folder.cli('accept', '--capture', 'second', ...RECEIPT)).toMatchObject(said(1, why, 'stderr'));
    expect([folder.read('a.golden/captures/second.txt'), folder.read('a.golden/receipts.md')]).toEqual(before);
  });
});

describe('a receipt is needed for', () => {
  test.each([
    ['a higher budget', 'max_key_events: 2', 'max_key_events: 3', /loosened: max_key_events 2 → 3/],
    ['a looser check', 'golden: true', 'golden: true\nchecks: { overflow: allow }', /loosened: checks.overflow/],
    ['a new mask', 'golden: true', 'golden: true\nmask: [{ regex: absent }]', /loosened: new mask/],
    ['a dropped capture', '  - capture: first\n', '', /capture "first" is no longer checked/],
    ['turning goldens off', 'golden: true\n', '', /golden was turned off/],
  ])('%s', async (_, from, to, reason) => {
    const folder = await accepted();
    folder.edit('a.scenario.yaml', from, to);
    expect(await folder.cli('run')).toMatchObject(said(1, reason));
    await folder.cli('accept', ...RECEIPT);
    expect(await folder.cli('run')).toMatchObject({ code: 0 });
    expect(folder.read('a.golden/receipts.md')).toContain('It says so now');
  });
});

test('a mask can name a variable', async () => {
  const scenario = {
    target: { command: { argv: ['echo', 'at ${{ env.WHERE }}.'] } },
    mask: [{ regex: '${{ env.WHERE }}' }],
    golden: true,
    steps: [],
  };
  const folder = project({ 'a.scenario.yaml': scenario });
  await folder.start(['run'], { WHERE: '/a+b' }).done;
  await folder.cli('accept', ...RECEIPT);
  expect(await folder.results([], { WHERE: '/somewhere/else' })).toMatchObject({ code: 0 });
});

test('a stricter guard passes, and can be locked in', async () => {
  const folder = await accepted();
  folder.edit('a.scenario.yaml', 'max_key_events: 2', 'max_key_events: 1');
  expect(await folder.cli('run')).toMatchObject(said(0, /note: a guard was tightened/));
  await folder.cli('accept', ...RECEIPT);
  expect(folder.read('a.golden/guards.json')).toContain('"max_key_events": 1');
});

test('goldens whose scenario is gone are reported', async () => {
  const folder = await accepted();
  renameSync(folder.path('a.scenario.yaml'), folder.path('b.scenario.yaml'));
  for (const command of ['run', 'check'])
    expect((await folder.cli(command)).stdout).toMatch(/a.golden: these goldens have no scenario/);
});

describe('init', () => {
  test('waits for the program to start, allows what it needs, and leaves its data alone', async () => {
    const script = "stty raw; printf Loading; sleep 0.3; echo edited > $1; printf '\\n\\rAll ready'; read -rn1";
    const folder = project({ 'app.sh': script, 'notes.txt': 'mine' });
    expect(await folder.cli('init', '--', 'bash', 'app.sh', 'notes.txt')).toMatchObject({ code: 0 });
    expect(folder.read('bash.scenario.yaml')).toMatch(/checks: \{ newlines: cursor-motion \}.*waitForText: All ready/s);
    expect(folder.read('notes.txt')).toBe('mine');
  });

  test.each([[[]], [['--', 'bash', 'app.sh']]])(
    '%j writes a first scenario that passes, and overwrites nothing',
    async (args) => {
      const folder = project({ 'app.sh': APP });
      expect(await folder.cli('init', ...args)).toMatchObject({ code: 0 });
      const { code, results } = await folder.results();
      expect([code, folder.read(results[0].file), folder.has('ttyproof.yaml')]).toEqual([
        0,
        expect.stringContaining('golden: true'),
        true,
      ]);
      expect(await folder.cli('init', ...args)).toMatchObject(said(2, /exists? already/, 'stderr'));
    },
  );
});
