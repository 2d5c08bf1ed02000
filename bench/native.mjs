// Times a one-capture native scenario in each installed host: the whole CLI process, warm. Needs a build.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/ttyproof.cjs', import.meta.url));
const HOSTS = ['kitty', 'alacritty', 'gnome-terminal', 'konsole', 'xterm'];
const RUNS = 7;
const TARGET_SECONDS = 1.5;
const BLOCKED = 3;

const SCENARIO = {
  target: {
    command: { argv: ['sh', '-c', 'printf "\\033[42mready\\033[0m"; exec cat'], presentation: 'native-terminal' },
  },
  steps: [{ waitForText: 'ready' }, { capture: 'ready' }],
};

/** Seconds for one run, or undefined if the host is blocked. */
function time(project, host) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, 'run', '--host', host], { cwd: project });
  if (status === BLOCKED) return undefined;
  if (status !== 0) throw new Error(`The scenario failed in ${host}:\n${stdout}${stderr}`);
  return (performance.now() - start) / 1000;
}

function row(project, host) {
  // The first run fills the font and shader caches.
  if (time(project, host) === undefined) return [host, 'blocked', '', '', ''];
  const times = Array.from({ length: RUNS }, () => time(project, host)).sort((a, b) => a - b);
  const median = times[RUNS >> 1];
  if (median >= TARGET_SECONDS) process.exitCode = 1;
  const figures = [median, times[0], times.at(-1)].map((seconds) => `${seconds.toFixed(2)} s`);
  return [host, ...figures, median < TARGET_SECONDS ? 'yes' : 'NO'];
}

const project = mkdtempSync(join(tmpdir(), 'ttyproof-bench-'));
try {
  writeFileSync(join(project, 'one.scenario.json'), JSON.stringify(SCENARIO));
  const print = (cells) => console.log(`| ${cells.join(' | ')} |`);
  print(['Host', `Median of ${RUNS}`, 'Fastest', 'Slowest', `Under ${TARGET_SECONDS} s`]);
  print(Array(5).fill('---'));
  for (const host of HOSTS) print(row(project, host));
  const display = process.env.DISPLAY ? `display ${process.env.DISPLAY}` : 'a private Xvfb';
  console.log(`\n${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}, ${display}`);
} finally {
  rmSync(project, { recursive: true, force: true });
}
