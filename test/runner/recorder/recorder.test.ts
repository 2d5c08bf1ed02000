import { expect, test } from 'vitest';
import { recorderOn } from '../../support/recorder.ts';

const labels = ({ proposals }) => proposals.map(({ label }) => label);

test('waits for a prompt that comes back after a silent, slow command', async () => {
  const user = await recorderOn('while read -p "> " -r; do sleep 0.4; done');
  await user.see('>');
  await user.type('go\n');
  await user.see('> go\n>');
  await user.type('again');
  const { source, passed, surprises } = await user.verify();
  expect(source).toContain('- sendKeys: Enter\n  - waitForText: { regex: "^>$", row: 2 }\n  - sendText: again');
  expect({ passed, surprises }).toEqual({ passed: true, surprises: [] });
});

test('proposes masks for what varies, and fails without them', async () => {
  const user = await recorderOn(
    'date; echo "worker $$ at $(pwd)"; cat /proc/sys/kernel/random/uuid; echo fixed 12; read',
  );
  await user.see('fixed');
  const verification = await user.verify();
  expect(verification.passed).toBe(true);
  expect(verification.proposals.filter(({ mask }) => mask)).toHaveLength(3);
  expect(verification.source).not.toContain('ttyproof-');
  await user.command({ type: 'choose', label: "mask: { regex: '(?<=worker )\\d+' }", accepted: false });
  expect(user.state.verification.failure.message).toMatch(/replays differ.*row 2/);
  await expect(user.command({ type: 'save', overwrite: false })).rejects.toThrow('replays passed');
});

test.each([
  ['echo plain', ['checks: { overflow: forbid }']],
  ['printf "%0100d\\n"', []],
  ['stty -opost; printf "a\\n\\r"', ['checks: { newlines: cooked }', 'checks: { overflow: forbid }']],
  ['stty raw; printf "\\e[?1049h%0100d\\n\\r"', ['checks: { newlines: cursor-motion }', 'checks: { overflow: allow }']],
])('proposes the strictest checks that %s meets', async (script, wanted) => {
  const user = await recorderOn(`${script}; echo -n done; read`);
  await user.see('done');
  const verification = await user.verify();
  expect(labels(verification)).toEqual(wanted);
  expect(verification.passed).toBe(true);
});

test('replaces a wait that does not replay, and says that the replays differ from what was seen', async () => {
  const user = await recorderOn(
    'if mkdir "${{ project }}/seen" 2>&-; then echo Welcome; else echo Back; fi; read',
    {},
    '2s',
  );
  await user.see('Welcome');
  await user.command({ type: 'assert-running' });
  const { repairs, surprises } = await user.verify();
  expect(repairs).toEqual([expect.stringContaining('waitForText: Welcome')]);
  expect(surprises).toEqual([expect.stringContaining('"Welcome" → "Back"')]);
});

test('refuses what a replay could not do, and a restart follows the edited steps', async () => {
  const user = await recorderOn('printf "Say: "; read -n 4 word; echo; echo "$word!"; pwd; read', {
    profile: 'ios-default-qwertz-space-path',
  });
  await user.see('Say:');
  await expect(user.press('Escape')).rejects.toThrow('Held back the key "Escape"');
  await user.type('Mais');
  await user.see('/workspace');
  const folder = /\S+workspace/.exec(user.recorder.emulator.frame().lines[2].spans[0].text)[0];
  await user.command({ type: 'assert-text', how: 'present', text: folder });
  await expect(user.command({ type: 'assert-text', how: 'present', text: folder.slice(0, 25) })).rejects.toThrow(
    'temporary path',
  );
  expect(user.state.steps.at(-1).text).toBe('assertText: "${{ workspace }}"');
  expect(user.state.keyEvents).toBe(4);

  const { id } = user.state.steps.find(({ typed }) => typed);
  await expect(user.command({ type: 'edit-step', id, text: 'sendText: 1234' })).rejects.toThrow('allows only letters');
  await user.command({ type: 'edit-step', id, text: 'sendText: Reis' });
  expect(user.state.outOfStep).toBeDefined();
  await user.command({ type: 'restart', keep: user.state.steps.findIndex((step) => step.id === id) + 1 });
  await user.see('Reis!');
  expect(user.state.outOfStep).toBeUndefined();
});

test('masks a spinner that never rests', async () => {
  const spin = 'while :; do for frame in a b c d e f g; do printf "\\r$frame"; read -t 0.01; done; done';
  const user = await recorderOn(`echo Working; ${spin}`, {}, '2s');
  await user.see('Working');
  const verification = await user.verify();
  expect(labels(verification)).toContain('mask: { row: 2 }');
});
