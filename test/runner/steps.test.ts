import { describe, expect, test } from 'vitest';
import { bash, program } from '../support/project.ts';
import { runOne } from '../support/run.ts';

const SHORT = '300ms';
const RAW = 'stty -icanon -echo -icrnl -isig -ixon';
/** Sets some modes, and shows the next bytes that it gets, in hex. */
const echoHex = (modes, length) =>
  `${RAW}; printf '${modes}one two two\\n'; echo "got $(head -c ${length} | od -An -v -tx1 | tr -d ' \\n')."; read -r`;
const hex = (text) => `got ${Buffer.from(text).toString('hex')}.`;

describe('passes', () => {
  test.each([
    [
      'waitForNotText',
      "printf busy; read -rsn1; printf '\\rdone'; read -r",
      [{ waitForText: 'busy' }, { sendText: 'x' }, { waitForNotText: 'busy' }, { assertText: 'done' }],
    ],
    [
      'scrollback',
      'seq 3000; read -r',
      [
        { waitForText: '3000' },
        { assertNotText: { regex: '^7$' } },
        { assertText: { regex: '^7$', scrollback: true } },
      ],
    ],
    [
      'a title',
      "printf '\\e]2;notes.txt - ed\\a'; read -r",
      [{ assertTitle: 'notes.txt' }, { assertTitle: { regex: 'ed$' } }],
    ],
    [
      'a hidden cursor',
      "printf 'ab\\e[?25l'; read -r",
      [{ assertCursor: { row: 1, column: 3, visible: false } }, 'assertProcessRunning'],
    ],
    [
      'files',
      'echo one > a; echo two > ~/b',
      [
        'assertProcessExited',
        { assertFile: { path: 'a', regex: '^one$' } },
        { assertFile: { path: '~/b', contains: 'two' } },
        { assertFile: { path: 'c', exists: false } },
      ],
    ],
    [
      'a handled signal',
      "trap 'echo got it; exit 7' USR1; while :; do read -rt 0.05; done",
      [{ signal: 'SIGUSR1' }, { assertProcessExited: 7 }, { assertText: 'got it' }],
    ],
    [
      'Ctrl+c to a program that does not read',
      'exec sleep 60',
      [{ sendKeys: 'Ctrl+c' }, { assertProcessExited: { signal: 'SIGINT' } }],
    ],
    [
      'an exit while a child holds the terminal',
      'nohup sleep 60 >/dev/tty 2>&1 & echo bye',
      [{ assertProcessExited: 0 }, { assertText: 'bye' }],
    ],
    ['a literal placeholder', 'cat', [{ sendText: '$${{ x }}' }, { waitForText: { regex: '^\\$\\{\\{ x \\}\\}' } }]],
    ['a path in a pattern', 'pwd', [{ waitForText: { regex: '^${{ workspace }}$' } }]],
    [
      'a paste larger than the terminal holds',
      `${RAW}; echo ready; head -c 300000 | wc -c`,
      [{ waitForText: 'ready' }, { paste: 'x'.repeat(300_000) }, { waitForText: '300000' }],
    ],
    ['a frame that is left open', "printf '\\e[?2026hstuck'; read -r", [{ waitForText: 'stuck' }]],
    [
      'input to a program that flushes it as it starts',
      `python3 -c 'import termios,time; time.sleep(0.3); termios.tcflush(0, termios.TCIFLUSH); print("got", input())'`,
      [{ sendText: 'early\n' }, { waitForText: 'got early' }],
    ],
    [
      'an assertion on a screen that never settles',
      "echo body; while :; do printf '\\r%s' $RANDOM; read -rt 0.01; done",
      [{ assertText: { text: 'body', timeout: SHORT } }],
    ],
  ])('%s', async (_, script, steps) => {
    expect((await runOne(bash(script, steps))).reason).toBe('');
  });
});

describe('sends what a terminal would', () => {
  test.each([
    ['', { sendKeys: { keys: ['a', 'Tab'], repeat: 2 } }, 'a\ta\t'],
    ['', { sendText: { text: 'hé\r\n', delay: '1ms' } }, 'hé\r'],
    ['', { paste: 'a\nb' }, 'a\rb'],
    ['\\e=', { sendKeys: 'NumpadEnter' }, '\x1bOM'],
    ['\\e[>4;2m', { sendKeys: 'Ctrl+Enter' }, '\x1b[27;5;13~'],
    ['\\e[?1000h', { click: { row: 2, column: 3 } }, '\x1b[M #"\x1b[M##"'],
    ['\\e[?1002;1006h', { click: { text: 'two', nth: 2, button: 'right' } }, '\x1b[<2;9;1M\x1b[<2;9;1m'],
    ['\\e[?1000;1006h', { scroll: { direction: 'up', text: 'one', lines: 2 } }, '\x1b[<64;1;1M\x1b[<64;1;1M'],
    ['\\e[?1049h', { scroll: 'down' }, '\x1b[B'],
  ])('%s %j', async (modes, step, bytes) => {
    expect(
      (await runOne(bash(echoHex(modes, Buffer.byteLength(bytes)), [step, { waitForText: hex(bytes) }]))).reason,
    ).toBe('');
  });

  const keypresses =
    "require('readline').emitKeypressEvents(process.stdin); process.stdin.setRawMode(true).on('keypress', (_, key) => console.log(key.name))";
  test.each([
    ['bash', ['bash', '--norc'], `bind '"\\e": "escape "' '"\\ex": "chord"'; clear\n`],
    ['Node', ['node', '-e', keypresses], 'a'],
  ])('Escape and a letter are no Alt chord to %s', async (_, argv, first) => {
    const steps = [{ sendText: first }, { sendKeys: ['Escape', 'x'] }, { assertText: { regex: 'escape\\sx' } }];
    expect((await runOne(program(argv, steps))).reason).toBe('');
  });
});

describe('fails, and names the cause', () => {
  test.each([
    [
      'echo Saved 2 files; read -r',
      [{ waitForText: '2' }, { waitForText: { text: 'Saved 3 files', timeout: SHORT } }],
      { message: '"Saved 3 files" was not on the screen after 300ms', step: 1, closest: { text: 'Saved 2 files' } },
    ],
    [
      'exit 4',
      [{ waitForText: { text: 'never', timeout: '1m' } }],
      { message: '"never" was not on the screen when the target exited with code 4' },
    ],
    [
      "printf '\\e[41mok'; read -r",
      [{ assertText: { text: 'ok', bg: 4 } }],
      { actual: '"ok" is at row 1, column 1, with background red (1)' },
    ],
    ['echo first; seq 50; read -r', [{ assertText: 'first' }], { hint: expect.stringContaining('scrollback: true') }],
    [
      'echo error; read -r',
      [{ waitForNotText: { text: 'error', timeout: SHORT } }],
      { message: '"error" was still on the screen after 300ms' },
    ],
    ['read -r', [{ assertNotText: { text: 'error', row: 30 } }], { message: 'row 30 is outside the 80x24 screen' }],
    [
      'echo error; seq 110000; read -r',
      [{ waitForText: '110000' }, { assertNotText: { text: 'error', scrollback: true } }],
      { message: expect.stringContaining('lost its oldest rows') },
    ],
    [
      'exit 0',
      [{ assertProcessExited: 0 }, { sendText: 'x' }],
      { message: 'cannot send input: the target exited with code 0' },
    ],
    ['exit 0', ['assertProcessRunning'], { message: 'the target is not running: it exited with code 0' }],
    ['exit 3', ['assertProcessExited'], { actual: 'the target exited with code 3' }],
    ['echo ok; exit 3', [{ waitForText: 'ok' }], { kind: 'crash' }],
    ['read -r', [{ assertProcessExited: { timeout: SHORT } }], { message: 'the target was still running after 300ms' }],
    [
      'printf ab; read -r',
      [{ assertCursor: { column: 2 } }],
      { expected: 'column 2', actual: 'row 1, column 3, visible' },
    ],
    ['sleep 0.3; echo error; read -r', [{ assertNotText: 'error' }], { message: '"error" was on the screen' }],
    ['sleep 0.3; exit 3', [], { kind: 'crash' }],
    ['echo hi; read -r', [{ assertText: { regex: 'E*', bold: true } }], { kind: 'step' }],
    [
      "printf '\\e[?1049h'; read -r",
      [{ assertNotText: { text: 'a', scrollback: true } }],
      { message: expect.stringContaining('keeps no scrollback') },
    ],
    [
      'ln -s nowhere lock',
      [{ assertFile: { path: 'lock', exists: false } }],
      { message: 'the file "lock" exists, but should not' },
    ],
    ['touch a', [{ assertFile: { path: 'a/b', exists: true } }], { message: 'the file "a/b" does not exist' }],
    [
      'echo the quick brown fox jumps over the lazy dog again and again!',
      [{ assertText: { regex: '^(\\w+\\s?)+$' } }],
      { message: expect.stringContaining('took over 3s') },
    ],
    ['read -r', [{ assertTitle: 'x' }], { message: 'the title is "", which does not contain "x"' }],
    [
      'printf "a\\nb" > f',
      [{ assertFile: { path: 'f', equals: 'a\nb\n' } }],
      { message: 'the file "f" differs from the expected content at line 2', expected: '"a␊b␊"', actual: '"a␊b"' },
    ],
    ['mkfifo f', [{ assertFile: { path: 'f', contains: 'a' } }], { message: '"f" is not a regular file' }],
    [echoHex('\\e[?1000h', 1), [{ click: 'two' }], { message: '"two" is on the screen 2 times, so it is ambiguous' }],
    [echoHex('', 1), [{ click: 'one' }], { message: expect.stringContaining('not turned mouse reporting on') }],
    [
      `${RAW}; echo ready; exec sleep 60`,
      [{ waitForText: 'ready' }, { paste: { text: 'x'.repeat(300_000), timeout: SHORT } }],
      { message: expect.stringContaining('did not read its input') },
    ],
  ])('%s %#', async (script, steps, problem) => {
    expect(await runOne(bash(script, steps))).toMatchObject({ status: 'FAILED', problem });
  });

  test('output past the cap, of which the start is kept', async () => {
    const { problem, artifact } = await runOne(program(['yes'], [{ waitForText: 'never' }], { max_output: '100KB' }));
    expect([problem.kind, artifact('raw.bin').length]).toEqual(['output', 102_400]);
  });

  test('a mask that backtracks without end', async () => {
    const keys = { mask: [{ regex: '(a+)+b' }], golden: true };
    const { reason, artifact } = await runOne(program(['echo', 'a'.repeat(60)], ['assertProcessExited'], keys));
    expect(reason).toBe('the pattern /(a+)+b/ took over 3s to match');
    expect(artifact('manifest.tsv')).toContain('status\tFAILED');
  });

  test('a golden capture that never settles', async () => {
    const { reason } = await runOne(
      bash(
        "echo; while :; do printf '\\r%s' $RANDOM; read -rt 0.005; done",
        [{ capture: { name: 'a', timeout: '1s' } }],
        { golden: true },
      ),
    );
    expect(reason).toBe('the screen did not settle within 1s: row 2 kept changing');
  });
});

describe('stream checks', () => {
  const skewed = "read -rsn1; printf 'a\\r\\nb\\nc'; read -r";
  const steps = [{ sendText: 'x' }, { waitForText: 'c' }];

  test('a bare LF is placed by row, byte and step', async () => {
    const { problem, artifact } = await runOne(bash(`stty -opost; ${skewed}`, steps));
    expect(problem).toMatchObject({
      kind: 'newlines',
      rows: [2],
      offset: 4,
      step: 0,
      bytes: 'a␍␊b▸␊c',
      hint: expect.stringContaining('cursor-motion'),
    });
    expect(artifact('manifest.tsv')).toContain('bare_lf\t1\n');
  });

  test.each([
    ['cooked', '-opost', 'PASSED'],
    ['cooked', '-opost -icanon', 'FAILED'],
    ['cursor-motion', '-opost', 'FAILED'],
  ])('newlines: %s, with stty %s', async (newlines, modes, status) => {
    expect((await runOne(bash(`stty ${modes}; ${skewed}`, steps, { checks: { newlines } }))).status).toBe(status);
  });

  test.each([
    ['fullscreen', '', 'PASSED'],
    ['fullscreen', '\\e[?1049h\\e[?7l', 'FAILED'],
    ['forbid', '', 'FAILED'],
    ['allow', '\\e[?1049h', 'PASSED'],
  ])('overflow: %s after %j is reported, even when later frames are clean', async (overflow, modes, status) => {
    const script = `printf '${modes}%081d' 0; read -rsn1; printf '\\e[2J'; read -r`;
    const result = await runOne(
      bash(script, [{ waitForText: '0' }, { capture: 'wide' }, { sendText: 'x' }], { checks: { overflow } }),
    );
    expect(result).toMatchObject({
      status,
      problems: [{ kind: 'overflow', capture: 'wide', rows: [1], message: expect.stringContaining('1 cell too wide') }],
    });
  });
});
