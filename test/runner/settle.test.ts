import { spawnSync } from 'node:child_process';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { settle } from '../../runner/session/settle.ts';
import { describeDiff } from '../../shared/screen/compare.ts';
import { screenRows } from '../../shared/screen/snapshot.ts';
import { program } from '../support/project.ts';
import { afterSteps } from '../support/run.ts';

const options = { masks: [], limit: 20_000 };
const LONG_QUIET_MS = 250;

const python = (code) => [
  'python3',
  '-uc',
  `import os, select, signal, sys, termios, threading, time, tty\ntty.setcbreak(0)\nprint("ready")\n${code}\nos.read(0, 1)`,
];
const node = (code) => [
  'node',
  '-e',
  `process.stdin.setRawMode(true).on('data', () => { ${code} }); console.log('ready')`,
];
const shell = (code) => ['bash', '-c', `echo ready; read -rsn1; ${code}; read -r`];

describe('the screen does not settle before', () => {
  test.each([
    ['a sleeping child', shell('sleep 0.04; echo late')],
    ['a read with a timeout', shell('read -rt 0.04; echo late')],
    ['an orphan in a session of its own', shell('(setsid sh -c "sleep 0.04; echo late" &)')],
    ['a busy child', shell("awk 'BEGIN { for (i = 0; i < 3e6; i++); }'; echo late")],
    ['an open synchronized frame', shell("printf '\\e[?2026h'; sleep 0.3; printf 'late\\e[?2026l'")],
    ['a Node timer', node("setTimeout(() => console.log('late'), 40)")],
    ["Node's thread pool", node("require('crypto').pbkdf2('a', 'b', 1e5, 32, 'sha256', () => console.log('late'))")],
    ['a timer in another thread', python('os.read(0, 1); threading.Timer(0.04, print, ["late"]).start()')],
    [
      'setitimer',
      python(
        'signal.signal(signal.SIGALRM, lambda *_: print("late")); os.read(0, 1); signal.setitimer(signal.ITIMER_REAL, 0.04)',
      ),
    ],
    [
      'a timerfd',
      python(
        'import ctypes; c = ctypes.CDLL(None); os.read(0, 1); fd = c.timerfd_create(1, 0); c.timerfd_settime(fd, 0, (ctypes.c_long * 4)(0, 0, 0, 40000000), None); select.select([0, fd], [], []); print("late")',
      ),
    ],
  ])('%s', async (_, argv) => {
    const rows = await afterSteps(
      program(argv, [{ waitForText: 'ready' }, { sendText: 'x' }]),
      async ({ context: { session } }) => {
        await settle(session, options);
        return screenRows(session.emulator.frame());
      },
    );
    expect(rows.join('\n')).toContain('late');
  });
});

describe('the proof is refused', () => {
  /** Whether idleness could be proved for a long time ahead, once the target has come to rest. */
  const provable = (argv, steps = [], horizon = 200) =>
    afterSteps(
      program(argv, [{ waitForText: 'ready' }, ...steps, { waitForStable: { quiet: '100ms' } }]),
      ({ context }) => context.session.look().look.staysIdle(horizon),
    );

  test('but not for a plain read', async () => {
    expect(await provable(python(''))).toBe(true);
  });

  test('for a long timeout that is nearly over', async () => {
    expect(await provable(python('select.select([0], [], [], 30)'), [], 29_950)).toBe(false);
    expect(await provable(python('select.select([0], [], [], 60)'), [], 20_000)).toBe(true);
  });

  test('for a read with VTIME', async () => {
    expect(
      await provable(
        python(
          'mode = termios.tcgetattr(0); mode[6][termios.VMIN], mode[6][termios.VTIME] = 0, 250; termios.tcsetattr(0, 0, mode)',
        ),
      ),
    ).toBe(false);
  });

  test('for input that has not been read', async () => {
    expect(await provable(python('signal.pause()'), [{ sendText: 'x' }])).toBe(false);
  });

  test('for a PTY of its own, unless both of its ends wait without a timer', async () => {
    const inner = (setUp, wait) =>
      provable(
        python(
          `master, slave = os.openpty(); ${setUp}\nthreading.Thread(target=lambda: ${wait}).start(); select.select([0, master], [], [])`,
        ),
      );
    const timed =
      'tty.setraw(slave); mode = termios.tcgetattr(slave); mode[6][termios.VMIN], mode[6][termios.VTIME] = 0, 250; termios.tcsetattr(slave, 0, mode)';
    expect(await inner('', 'os.read(slave, 1)')).toBe(true);
    expect(await inner(timed, 'os.read(slave, 1)')).toBe(false);
    expect(await inner('', 'time.sleep(60)')).toBe(false);
  });

  test('for a socket that leads outside, but not for one of its own', async () => {
    const server = createServer();
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());
    expect(
      await provable(
        python(
          `import socket; s = socket.create_connection(("127.0.0.1", ${server.address().port})); select.select([0, s], [], [])`,
        ),
      ),
    ).toBe(false);
    expect(await provable(python('import socket; a, b = socket.socketpair(); select.select([0, a], [], [])'))).toBe(
      true,
    );
  });
});

describe('settling shows what a long quiet period shows', () => {
  // vim keeps a POSIX timer, and only root can see that it is not set.
  const seesTimers = spawnSync('grep', ['-qs', 'now at', '/proc/timer_list']).status === 0;
  const lines = Array.from({ length: 200 }, (_, index) => `line ${index}\n`).join('');
  test.each([
    ['less', ['less', 'list.txt'], 'line 1', ['Space', 'j', 'G', 'g'], true],
    ['nano', ['nano', '-I', 'list.txt'], 'line 1', ['a', 'Enter', 'PageDown', 'Ctrl+k'], true],
    ['vim', ['vim', '-u', 'NONE', '-N', '-n', '-i', 'NONE', 'list.txt'], 'line 1', ['G', 'x', 'o', 'a'], seesTimers],
    ['Neovim', ['nvim', '--clean', '-n', 'list.txt'], 'line 1', ['G', 'x', 'o', 'a'], false],
    ['bash', ['bash', '--norc'], 'bash-', ['l', 's', 'Enter', 'Up'], true],
    ['Python', ['python3', '-q'], '>>>', ['6', '*', '7', 'Enter'], true],
    ['Node', node("console.log('key', ++globalThis.n || (globalThis.n = 1))"), 'ready', ['a', 'b', 'c', 'd'], true],
    [
      'tmux',
      ['tmux', '-S', 'socket', '-f', 'tmux.conf', 'new', 'echo ready; cat'],
      'ready',
      ['a', 'b', 'Enter', 'c'],
      true,
    ],
    ['fzf, on Go', ['sh', '-c', 'exec fzf < list.txt'], '200/200', ['1', '9', 'Up', 'Backspace'], false],
  ])('%s', async (_, argv, ready, keys, provesIdle) => {
    const scenario = program(argv, [{ waitForText: ready }, { waitForStable: { quiet: LONG_QUIET_MS } }], {
      files: { 'list.txt': lines, 'tmux.conf': 'set -g status off\nset -g automatic-rename off\n' },
    });
    const ways = await afterSteps(scenario, async (run) => {
      const { session } = run.context;
      const outcomes = [];
      for (const key of keys) {
        await run.step({ action: 'sendKeys', keys: [key] });
        outcomes.push((await settle(session, options)).by);
        const settled = session.emulator.frame();
        await settle(session, { ...options, quiet: LONG_QUIET_MS });
        expect(describeDiff(settled, session.emulator.frame())).toEqual([]);
      }
      return outcomes;
    });
    if (provesIdle) expect(ways).toContain('proof');
  });
});
