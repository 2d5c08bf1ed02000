import { expect, test } from 'vitest';
import { printStep } from '../../../shared/recording/print.ts';
import { Transcriber } from '../../../shared/recording/transcriber.ts';
import { emulate } from '../../support/screens.ts';
import { key } from '../keys/arbitraries.ts';

/** A session as what the program writes (a text), what the person presses (a list), and time passing (a number). */
function transcribe(script, caughtUp = true) {
  const emulator = emulate('', { cols: 60, rows: 6 });
  let time = 0;
  const transcriber = new Transcriber([], new Map(), { screen: emulator.frame(), time }, 5000);
  const moment = () => ({ screen: emulator.frame(), time, caughtUp: () => caughtUp, hidden: false });
  for (const item of script) {
    if (typeof item === 'number') time += item;
    else if (typeof item === 'string') emulator.write(Buffer.from(item));
    else for (const name of item) transcriber.input({ type: 'key', key: key(name) }, moment());
    transcriber.observe(emulator.frame(), time);
  }
  transcriber.catchUp(moment());
  return transcriber.steps.map(({ step }) => printStep(step));
}

const echoed = (text) => [...text].flatMap((character) => [[character], character]);

test('waits for new text, and never for an echo, a number, a clock or a path', () => {
  const steps = transcribe([
    'Ready: ',
    ...echoed('build all'),
    ['Enter'],
    '\r\nSat Jan  2 10:00:00 UTC 2027 /tmp/x 12 Built',
    ['Enter'],
    ' 13',
  ]);
  expect(steps).toEqual([
    'waitForText: "Ready:"',
    'sendText: build all',
    'waitForStable',
    'sendKeys: Enter',
    'waitForText: Built',
    'sendKeys: Enter',
  ]);
});

test('does not take an echo that comes after Enter for an answer', () => {
  expect(transcribe([[...'transmogrify', 'Enter'], 'transmogrify\r\nFine']).at(-1)).toBe('waitForText: Fine');
});

test('waits for what came last, with time to spare', () => {
  const steps = transcribe([['Enter'], 'Compiling everything\r\n', 4000, 'Done']);
  expect(steps.at(-1)).toBe('waitForText: { text: Done, timeout: "12s" }');
});

test('waits for a number that is slow to come, but not for one that counts by itself', () => {
  const answer = transcribe(['Total 1', ['Enter'], 500, '\b2']);
  expect(answer.at(-1)).toBe('waitForText: { text: Total 2, row: 1 }');
  const counter = transcribe([10, 'Uptime 1', 1000, '\b2', ['Enter'], 1000, '\b3']);
  expect(counter.at(-1)).toBe('sendKeys: Enter');
});

test('does not wait for one frame of a spinner', () => {
  const spin = [...'abcabcab'].flatMap((frame) => [80, `\r${frame}`]);
  expect(transcribe([['Enter'], ...spin]).at(-1)).toBe('sendKeys: Enter');
});

test('letters that are commands go key by key, and a held key is one step', () => {
  const steps = transcribe([['G', 'o'], ...echoed('milk'), ['Down', 'Down', 'Down'], ['j', 'j', 'j', 'j']]);
  expect(steps.filter((step) => step !== 'waitForStable')).toEqual([
    'sendKeys: [Shift+g, o]',
    'sendText: milk',
    'sendKeys: { keys: Down, repeat: 3 }',
    'sendKeys: { keys: j, repeat: 4 }',
  ]);
});

test('a letter that opens something ends the typing, and a list that filters does not', () => {
  const status = (text) => `\x1b7\x1b[6H\x1b[K${text}\x1b8`;
  const steps = transcribe([['i'], status('INSERT'), ...echoed('ba'), status('cabbage'), ...echoed('n')]);
  expect(steps.slice(1)).toEqual(['sendKeys: i', 'waitForText: INSERT', 'sendText: ban', 'waitForText: cabbage']);
});

test('a screen that the program had not finished is not waited for', () => {
  expect(transcribe(['Loading', ['Enter']], false)).toEqual(['waitForStable', 'sendKeys: Enter']);
});
