import { scratch, TTYPROOF, timed } from './measure.mjs';

/** Redraws 22 coloured rows, 5 KB in all, for each key. Its first row is only drawn once. */
const TARGET = `
process.stdin.setRawMode(true);
process.stdout.write('\\x1b[?1049h\\x1b[Hready');
let frame = 0;
const word = (row, n) => '\\x1b[38;5;' + ((frame + row * n) % 230 + 16) + 'm' + ((frame * 7919 + row * n) % 100000).toString(36).padEnd(6);
const line = (row) => '\\x1b[' + row + 'H' + Array.from({ length: 13 }, (_, n) => word(row, n)).join('') + '\\x1b[m\\x1b[K';
process.stdin.on('data', (keys) => {
  for (const _ of keys) process.stdout.write(Array.from({ length: 23 }, (_, row) => line(row + 2)).join('') + '\\x1b[1;9Hframe ' + ++frame + '.');
});`;

/** A project with one failed run of that many keys, in `.ttyproof/a`. */
export function record(keys) {
  const steps = [
    { waitForText: 'ready' },
    { sendKeys: { keys: 'j', repeat: keys } },
    { waitForText: `frame ${keys}.` },
    { assertText: 'never there' },
  ];
  const target = { command: { argv: [process.execPath, '${{ project }}/target.cjs'] } };
  const cwd = scratch({
    'ttyproof.yaml': '',
    'target.cjs': TARGET,
    'a.scenario.yaml': { target, timeout: '600s', steps },
  });
  timed([...TTYPROOF, 'run'], { cwd, expect: 1 });
  return cwd;
}

/** Runs in the page, before its own script. */
export function instrument() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.pauses = [];
  new PerformanceObserver((list) => window.pauses.push(...list.getEntries())).observe({ type: 'longtask' });
  window.until = async (holds) => {
    do await frame();
    while (!holds());
    return performance.now();
  };
  window.textOf = (selector) => document.querySelector(selector)?.textContent ?? '';
  window.painted = () =>
    document.querySelector('.stage[aria-busy="false"]') &&
    window.textOf('.stage .xterm-rows > div').trim() === window.textOf('.stage pre').split('\n')[0].trim();
  window.opened = window.until(() => window.painted());
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, (event) => (window.acted = event.timeStamp), true);
}
