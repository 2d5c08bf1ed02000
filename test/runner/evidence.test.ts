import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { StreamArtifacts } from '../../runner/store/stream-artifacts.ts';
import { TraceWriter } from '../../runner/store/trace-writer.ts';
import { artifactPaths } from '../../shared/artifacts/names.ts';
import { summaryArtifacts } from '../../shared/artifacts/summaries.ts';
import { parseTsv } from '../../shared/artifacts/tsv.ts';
import { VisibleControls } from '../../shared/artifacts/visible-controls.ts';
import { sha256 } from '../../shared/hash.ts';
import { decodeTrace } from '../../shared/trace/codec.ts';
import { replay } from '../../shared/trace/replay.ts';
import { runStatus } from '../../shared/trace/run.ts';
import { bash, program, project } from '../support/project.ts';
import { runOne } from '../support/run.ts';
import { chunkSizes, emulate, inChunks, terminalOutput } from '../support/screens.ts';

const LENIENT = { checks: { overflow: 'allow' } };

test('a replay of the trace equals the live run, across resizes', async () => {
  const script =
    'stty -echo -icanon; for part in 0 1 2; do cat $part; printf "\\e[?2026l"; until [ "$key" = @ ]; do read -rsn1 key; done; key=; done; read -r';
  const size = fc.record({ cols: fc.integer({ min: 5, max: 40 }), rows: fc.integer({ min: 2, max: 12 }) });
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(terminalOutput, terminalOutput, terminalOutput),
      fc.tuple(size, size, size),
      async (parts, sizes) => {
        const steps = sizes.flatMap((resize, index) => [{ capture: `part-${index}` }, { resize }, { sendText: '@' }]);
        const files = Object.fromEntries(parts.map((_, index) => [index, { from: `${index}.bin` }]));
        const fixtures = Object.fromEntries(parts.map((part, index) => [`${index}.bin`, part]));
        const { run, artifact } = await runOne(bash(script, steps, { files, ...LENIENT }), { files: fixtures });
        const live = run.captures.filter(({ kind }) => kind === 'step' || kind === 'final');
        expect(live).toHaveLength(4);
        for (const capture of live)
          expect(replay(run, artifact('raw.bin', null), run.events.indexOf(capture)).frame()).toEqual(capture.screen);
        for (const [path, content] of summaryArtifacts(run)) expect(artifact(path)).toBe(content);
      },
    ),
    { numRuns: 12 },
  );
});

test('any chunking of the same bytes gives the same artifacts', async () => {
  const { header } = (await runOne(program(['true'], []))).run;
  const folder = project();
  let count = 0;
  const artifactsOf = async (chunks) => {
    const out = folder.path(`${count++}`);
    mkdirSync(out);
    const trace = new TraceWriter(out, header, [], { onError: expect.unreachable });
    for (const chunk of chunks) {
      trace.output(chunk);
      trace.flush();
    }
    trace.add('capture', { name: 'final', kind: 'final', screen: emulate(chunks).frame() });
    await new StreamArtifacts(out, trace).finish();
    trace.close();
    const read = (name) => readFileSync(join(out, name));
    const cast = read('recording.cast').toString().trim().split('\n').slice(1);
    return [
      summaryArtifacts(trace.run),
      read('raw.bin'),
      read('visible-controls.normalized.txt'),
      cast.map((line) => JSON.parse(line)[2]).join(''),
    ];
  };
  await fc.assert(
    fc.asyncProperty(terminalOutput, chunkSizes, async (bytes, sizes) => {
      expect(await artifactsOf(inChunks(bytes, sizes))).toEqual(await artifactsOf([bytes]));
    }),
    { numRuns: 40 },
  );
});

test('the artifacts of a flood hold all of it, once', async () => {
  const { artifact } = await runOne(bash('seq -f "é%g" 60000', [{ assertProcessExited: 0 }]));
  const lines = Array.from({ length: 60_000 }, (_, index) => `é${index + 1}`);
  const cast = artifact('recording.cast').trim().split('\n').slice(1);
  expect(cast.map((line) => JSON.parse(line)[2]).join('') === `${lines.join('\r\n')}\r\n`).toBe(true);
  expect(artifact('visible-controls.normalized.txt') === `${lines.join('␍␊\n')}␍␊\n`).toBe(true);
});

test('visible controls normalize a temp path and a port wherever the stream is cut', () => {
  const tempFolder = '/tmp/ttyproof-q7z3x9k2m4n5p6r8';
  const text = [...`\x1b[m😀${tempFolder}/a\t:41234\r\n\x7f\u009b`.repeat(3)];
  fc.assert(
    fc.property(fc.nat(text.length), (cut) => {
      const writer = new VisibleControls({ tempFolder, port: 41234 });
      const written = Buffer.concat([
        writer.push(text.slice(0, cut).join('')).slice(),
        writer.push(text.slice(cut).join(''), true),
      ]);
      expect(written.toString()).toBe('␛[m😀/tmp/ttyproof-XXXXXXXXXXXXXXXX/a⇥:XXXXX␍␊\n␡<U+009B>'.repeat(3));
    }),
  );
});

test('a failing run leaves every artifact that its manifest lists, and a failure frame', async () => {
  const { artifacts, run, artifact } = await runOne(
    bash('echo Saved 2 files; read -r', [
      { waitForText: 'Saved' },
      { capture: 'one' },
      { assertText: 'Saved 3 files' },
    ]),
  );
  const onDisk = readdirSync(artifacts, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(onDisk.map((entry) => join(entry.parentPath, entry.name)).sort()).toEqual(
    artifactPaths(run)
      .map((path) => join(artifacts, path))
      .sort(),
  );
  expect(artifact('manifest.tsv')).toMatch(/^status\tFAILED\n.*captures\/failure\/screenshot.svg/s);
  expect(artifact('captures/failure/transcript.txt')).toMatch(/^Saved 2 files\n☻\n/);
});

test("a target's output stays text in the pictures and the tables", async () => {
  const hostile =
    '</text></svg><script>alert(1)</script>\\n=cmd|calc\\t"x\\n@SUM(1)\\xef\\xbf\\xbf\\e]2;<img src=x>\\a';
  const { artifact } = await runOne(
    bash(
      `printf '${hostile}'; touch $'=a\\tb\\nc'; read -r`,
      [{ waitForText: 'SUM' }, { sendText: '=' }, { assertText: '<b>' }],
      { description: '<i>' },
    ),
  );
  for (const name of ['screenshot.svg', 'terminal.html']) expect(artifact(name)).not.toMatch(/<(script|img|b|i)\b/);
  const texts = execFileSync(
    'python3',
    ['-c', 'import sys, xml.etree.ElementTree as x; print("".join(x.parse(sys.stdin.buffer).getroot().itertext()))'],
    { input: artifact('screenshot.svg') },
  );
  expect(texts.toString()).toContain('</text></svg><script>alert(1)</script>');
  for (const name of ['widths.tsv', 'keystrokes.tsv', 'saved-files.tsv']) {
    const rows = artifact(name).trimEnd().split('\n');
    expect(rows.join('\n')).not.toMatch(/(^|\t)[=@+"]/m);
    expect(
      new Set(
        artifact(name)
          .split('\n')
          .slice(0, -1)
          .map((row) => row.split('\t').length),
      ).size,
    ).toBe(1);
  }
  expect(parseTsv(artifact('widths.tsv'))[2].at(-1)).toBe('=cmd|calc       "x');
  expect(parseTsv(artifact('saved-files.tsv'))[1][0]).toBe('=a⇥b␊c');
});

test('roles show as markers, a legend, manifest rows and swatches', async () => {
  const { artifact } = await runOne(
    bash(
      "printf 'a \\e[7msel\\e[m z\\n\\e[44mbar\\e[m\\e[H'; read -r",
      [{ assertText: { text: 'bar', role: 'status' } }],
      { roles: { status: { bg: 'blue' }, unseen: { bg: 9 } } },
    ),
  );
  expect(artifact('transcript.txt')).toMatch(/^☻ ░░░ z\nbar\n/);
  expect(artifact('transcript.txt')).toContain(
    '☻ cursor: row 1, column 1: "a"\n░ selection: row 1, columns 3-5: "sel"\n  status: row 2, columns 1-3: "bar"\n',
  );
  expect(artifact('manifest.tsv')).toContain('ansi_roles\tcursor,selection,status\n');
  expect([...artifact('screenshot.svg').matchAll(/data-role="(\w+)"/g)].map(([, role]) => role)).toEqual([
    'cursor',
    'selection',
    'status',
  ]);
});

test('key events and raw bytes are counted apart, and replies not at all', async () => {
  const { artifact } = await runOne(
    bash(
      "printf '\\e[6n'; exec cat",
      [{ sendText: 'ä' }, { sendKeys: ['PageDown', 'Ctrl+Left'] }, { resize: { cols: 50, rows: 10 } }],
      { max_key_events: 3 },
    ),
  );
  expect(artifact('manifest.tsv')).toMatch(
    /^status\tPASSED\n.*key_events\t3\nmax_key_events\t3\nraw_input_bytes\t12\n/s,
  );
  expect(parseTsv(artifact('keystrokes.tsv')).at(-2)).toEqual(['2', '2', 'key', 'PageDown', '␛[6~', '4', '6']);
});

test('saved files are those that were asserted or changed', async () => {
  const files = { kept: 'a', changed: 'a', removed: 'a', asserted: 'a' };
  const steps = [{ assertProcessExited: 0 }, { assertFile: { path: 'asserted', equals: 'a' } }];
  const { artifact } = await runOne(
    bash('printf b > changed; rm removed; mkdir d; printf b > d/new; echo noise > ~/.history', steps, { files }),
  );
  expect(parseTsv(artifact('saved-files.tsv')).slice(1)).toEqual([
    ['asserted', 'unchanged', 'yes', '1', sha256('a')],
    ['changed', 'modified', 'no', '1', sha256('b')],
    ['d/new', 'created', 'no', '1', sha256('b')],
    ['removed', 'deleted', 'no', '', ''],
  ]);
});

test('the manifest depends on neither temp paths nor the port', async () => {
  const scenario = bash('printf "%70s" ""; pwd; echo $HOME ${{ port }} | tee where', [{ assertProcessExited: 0 }]);
  const [first, second] = [await runOne(scenario), await runOne(scenario)];
  expect(first.run.header.tempFolder).not.toBe(second.run.header.tempFolder);
  for (const name of ['manifest.tsv', 'transcript.txt', 'visible-controls.normalized.txt'])
    expect(first.artifact(name)).toBe(second.artifact(name));
});

test.each([
  ['leaves it as it is', ''],
  ['wipes it first', '\\e[2J'],
])('the last full-screen frame is kept of a target that %s', async (_, wipe) => {
  const { artifact } = await runOne(
    bash(`printf '\\e[?1049hinside'; read -rsn1; printf '${wipe}\\e[?1049lbye'`, [
      { waitForText: 'inside' },
      { sendText: 'q' },
      { assertProcessExited: 0 },
    ]),
  );
  expect([
    artifact('captures/last-fullscreen/transcript.txt').slice(0, 6),
    artifact('transcript.txt').slice(0, 3),
  ]).toEqual(['inside', 'bye']);
});

test('asciinema plays the cast', async () => {
  const { artifacts } = await runOne(
    bash("printf 'price \\342\\202'; read -rsn1; printf '\\254\\377'", [
      { waitForText: 'price' },
      { capture: 'a' },
      { resize: { cols: 40, rows: 9 } },
      { sendText: 'x' },
    ]),
  );
  const played = await runOne(
    program(
      ['asciinema', 'play', join(artifacts, 'recording.cast')],
      [{ assertProcessExited: 0 }, { assertText: 'price €\ufffd' }],
    ),
  );
  expect(played.reason).toBe('');
});

describe('a saved trace', () => {
  const saved = async () => (await runOne(bash('echo hi', [{ waitForText: 'hi' }]))).artifact('trace.jsonl');

  test('that is cut anywhere opens as far as it goes, and never reads as passed', async () => {
    const trace = await saved();
    expect(runStatus(decodeTrace(trace))).toBe('PASSED');
    fc.assert(
      fc.property(fc.integer({ min: trace.indexOf('\n'), max: trace.length - 2 }), (length) => {
        const run = decodeTrace(trace.slice(0, length));
        expect([runStatus(run), typeof run.damage]).toEqual(['FAILED', 'string']);
      }),
    );
  });

  test('of a newer version is refused by name', async () => {
    const trace = await saved();
    expect(() => decodeTrace(trace.replace('"version":1', '"version":2'))).toThrow(/format version 2.*up to version 1/);
  });
});
