// The recorder in the real app: how soon a key's echo is painted, and how long verifying and saving take.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/commands.mjs';
import { requireDisplay, withApp } from './support/desktop.mjs';
import { formatTime, median, percentile, printTable, scratch } from './support/measure.mjs';

const KEYS = 200;
/** A fast typist. */
const KEY_GAP_MS = 70;

/** From each keydown to the end of the frame in which the terminal's text changed. */
function watchEchoes() {
  const rows = document.querySelector('.recorder .xterm-rows');
  const afterPaint = new MessageChannel();
  let [pressedAt, shown] = [undefined, rows.textContent];
  window.echoes = [];
  window.addEventListener('keydown', ({ timeStamp }) => (pressedAt ??= timeStamp), true);
  afterPaint.port1.onmessage = ({ data }) => window.echoes.push(performance.now() - data);
  new MutationObserver(() => {
    if (pressedAt === undefined || rows.textContent === shown) return;
    // xterm.js draws in an animation frame, so the next task comes after that frame's layout and paint.
    afterPaint.port2.postMessage(pressedAt);
    [pressedAt, shown] = [undefined, rows.textContent];
  }).observe(rows, { childList: true, subtree: true, characterData: true });
}

const folder = scratch({ 'ttyproof.yaml': '', 'code.mjs': readFileSync(process.argv[1]) });
const PROGRAMS = {
  bash: { command: 'bash --norc', ready: 'bash-' },
  'vim, with syntax colours': { command: `vim --clean code.mjs`, ready: 'recorder', first: 'O' },
  'the example editor': { command: `node ${join(ROOT, 'scenarios/notes/notes.mjs')}`, ready: 'NORMAL', first: 'i' },
};

async function measure(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const see = (text) => page.locator('.recorder-terminal pre', { hasText: text }).waitFor({ state: 'attached' });
  const start = async ({ command, ready }, file) => {
    await page.getByRole('textbox', { name: 'Command' }).fill(command);
    await page.getByLabel('Save as').fill(file);
    await button('Start recording').click();
    await see(ready);
  };
  const timeOf = async (action, outcome) => {
    const startedAt = performance.now();
    await button(action).dispatchEvent('click');
    await page.waitForFunction(
      (text) => document.querySelector('.recorder-header').textContent.includes(text),
      outcome,
    );
    return formatTime(performance.now() - startedAt);
  };
  await button('Recorder').click();

  const echoes = [];
  for (const [name, program] of Object.entries(PROGRAMS)) {
    await start(program, 'echo');
    if (program.first) await page.keyboard.press(program.first).then(() => see('INSERT'));
    await page.evaluate(watchEchoes);
    await page.keyboard.type('abcdefghi'.repeat(KEYS).slice(0, KEYS), { delay: KEY_GAP_MS });
    const times = await page.evaluate(() => window.echoes);
    echoes.push([name, times.length, ...[median(times), percentile(times, 0.95)].map(formatTime)]);
    await button('Stop recording').click();
    await button('Discard').click();
  }
  printTable(['Key to painted echo', 'Keys', 'Median', '95th percentile'], echoes);

  const saves = [];
  for (const commands of [3, 30]) {
    await start(PROGRAMS.bash, `commands-${commands}`);
    for (let index = 0; index < commands; index++) {
      await page.keyboard.type(`echo answer-$((${index} * 7))\n`);
      await see(`answer-${index * 7}`);
    }
    const steps = await page.locator('.recorded-step').count();
    const verify = await timeOf('Finish and verify', 'Back to recording');
    saves.push([`${commands} shell commands`, steps, verify, await timeOf('Save', 'Record another')]);
    await button('Record another').click();
  }
  printTable(['Recording', 'Steps', 'Verify (5 replays)', 'Save, with its first run'], saves);
}

requireDisplay();
await withApp(folder, measure);
