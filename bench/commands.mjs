// check, diff, accept and the library, on a project of the usual size and on one ten times as large.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/commands.mjs';
import { formatTime, printTable, scratch, TTYPROOF, timed } from './support/measure.mjs';

const SIZES = [30, 300];
const draw = (color) =>
  `for row in $(seq 22); do printf '\\033[${color}m%s\\033[m row %s of a full screen of text\\n' "$1" $row; done; read line`;

function libraryScript(count, call) {
  return `const { launch, run } = require(${JSON.stringify(join(ROOT, 'dist/library.cjs'))});
(async () => { for (let index = 0; index < ${count}; index++) await ${call}; })();`;
}

function measure(count) {
  const steps = [{ waitForText: 'row 22' }, { capture: 'list' }, { sendText: 'x' }, { assertText: 'x' }];
  const scenario = (index) => ({
    target: { command: { argv: ['sh', '${{ project }}/app.sh', `${index}`] } },
    golden: true,
    steps,
  });
  const cwd = scratch({
    'app.sh': draw(32),
    ...Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.scenario.yaml`, scenario(index)])),
  });
  const cli = (expect, ...args) => timed([...TTYPROOF, ...args], { cwd, expect }).ms;
  const library = (call) => timed([process.execPath, '-e', libraryScript(count, call)], { cwd }).ms;
  cli(1, 'run');
  cli(0, 'accept', '--receipt', 'first');
  const times = {
    '`check`': cli(0, 'check'),
    '`run`, with goldens': cli(0, 'run'),
    'Library `run`, one at a time': library('run(index + ".scenario.yaml")'),
    'Library `launch`, one at a time': library(
      'launch({ argv: ["sh", "${{ project }}/app.sh"] }, (terminal) => terminal.assertText("row 22"))',
    ),
  };
  writeFileSync(join(cwd, 'app.sh'), draw(31));
  return {
    ...times,
    '`run`, every golden differs': cli(1, 'run'),
    '`diff`': cli(0, 'diff'),
    '`accept`': cli(0, 'accept', '--receipt', 'red'),
  };
}

const columns = SIZES.map(measure);
printTable(
  ['Whole process', ...SIZES.map((count) => `${count} scenarios`)],
  Object.keys(columns[0]).map((name) => [name, ...columns.map((times) => formatTime(times[name]))]),
);
