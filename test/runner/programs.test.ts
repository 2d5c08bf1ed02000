import { join } from 'node:path';
import { expect, test } from 'vitest';
import { program, ROOT } from '../support/project.ts';
import { runOne } from '../support/run.ts';

const fixture = (name) => join(ROOT, 'test/fixtures/programs', name);
const CURSES = { checks: { newlines: 'cursor-motion' } };

test.each([
  [
    'Neovim',
    program(
      ['nvim', '--clean', '-n', '-c', 'set mouse=a', 'a.txt'],
      [
        { waitForText: 'beta' },
        { click: 'beta' },
        { sendText: 'i' },
        { paste: 'one\n  two ' },
        { sendKeys: 'Escape' },
        { sendText: ':wq\n' },
        { assertProcessExited: 0 },
        { assertFile: { path: 'a.txt', equals: 'alpha one\n  two beta\n' } },
      ],
      { files: { 'a.txt': 'alpha beta\n' } },
    ),
  ],
  [
    'htop',
    program(
      ['htop', '-d', '100', '-p', '1'],
      [
        { waitForText: 'F10Quit' },
        { sendKeys: 'F3' },
        { paste: 'needle' },
        { waitForText: 'Search: needle' },
        { sendKeys: 'Escape' },
        { click: 'Quit' },
        { assertProcessExited: 0 },
      ],
      CURSES,
    ),
  ],
  [
    'fish',
    program(
      ['fish', '-C', 'function fish_prompt; echo "fish> "; end'],
      [
        { waitForText: 'fish>' },
        { paste: 'echo one\necho two' },
        { assertNotText: { regex: '^one' } },
        { sendKeys: 'Enter' },
        { waitForText: 'one\ntwo' },
        { sendKeys: ['Up', 'Ctrl+c', 'Ctrl+d'] },
        { assertProcessExited: 0 },
      ],
      // Without this folder, fish spends its first minute reading man pages.
      { files: { '~/.local/share/fish/generated_completions/': '' } },
    ),
  ],
  [
    'tmux',
    program(
      ['tmux', '-S', 'socket', 'new', '-n', 'first'],
      [
        { waitForText: '0:first' },
        { paste: 'in the first' },
        { sendKeys: ['Ctrl+b', 'c'] },
        { waitForNotText: 'in the first' },
        { click: '0:first' },
        { waitForText: 'in the first' },
      ],
      {
        ...CURSES,
        files: { '~/.tmux.conf': 'set -g mouse on\nset -g default-command cat\nset -g assume-paste-time 0\n' },
      },
    ),
  ],
  [
    'Ink',
    program(
      ['node', fixture('ink-list.mjs')],
      [
        { waitForText: 'typed:' },
        { sendKeys: 'Down' },
        { waitForText: { text: 'banana', inverse: true } },
        { paste: 'a paste' },
        { waitForText: 'typed: a paste' },
        { click: 'cherry' },
        { waitForText: { text: 'cherry', inverse: true } },
      ],
    ),
  ],
  [
    'curses',
    program(
      ['python3', fixture('curses_keys.py')],
      [
        { waitForText: 'button' },
        { sendKeys: ['Up', 'F5', 'Shift+Tab', 'Home'] },
        { paste: 'grüß' },
        { click: 'button' },
        { waitForText: '<KEY_UP><KEY_F(5)><KEY_BTAB><KEY_HOME>grüß<mouse 2,0>' },
      ],
      CURSES,
    ),
  ],
])('%s can be driven', async (_, scenario) => {
  const { reason, artifact } = await runOne(scenario);
  expect(reason, artifact('transcript.txt')).toBe('');
});
