// The runner by itself: start-up, settling, floods and large suites.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import {
  formatTime,
  median,
  percentile,
  printTable,
  scratch,
  TTYPROOF,
  timed,
  timedWithUsage,
} from './support/measure.mjs';
import { colouredOutput, copies, floodScenario } from './support/scenarios.mjs';

function startUp() {
  const cwd = scratch({
    'a.scenario.yaml': { target: { command: { argv: ['echo', 'hi'] } }, steps: [{ waitForText: 'hi' }] },
  });
  const rounds = Array.from({ length: 101 }, () => [
    timed([process.execPath, '-e', '0']).ms,
    timed([...TTYPROOF, 'run'], { cwd }).ms,
  ]);
  const [node, ours] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  printTable(
    ['One trivial scenario', '`node -e 0`', 'Ratio'],
    [[formatTime(ours), formatTime(node), `${(ours / node).toFixed(1)}x`]],
  );
}

/** From a key to the end of the waitForStable after it, which includes the program's own work. */
function settleTimes(argv, ready) {
  const steps = Array.from({ length: 30 }, () => [{ sendKeys: 'j' }, 'waitForStable']).flat();
  const lines = Array.from({ length: 99 }, (_, index) => `line ${index}\n`).join('');
  const cwd = scratch({
    'a.scenario.yaml': {
      target: { command: { argv } },
      checks: { newlines: 'cursor-motion' },
      files: { lines },
      steps: [{ waitForText: ready }, ...steps],
    },
  });
  timed([...TTYPROOF, 'run'], { cwd });
  const events = readFileSync(join(cwd, '.ttyproof/a/trace.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
  const ends = events.filter(({ type, index }) => type === 'step-end' && index > 0 && index % 2 === 0);
  return events.filter(({ source }) => source === 'key').map(({ time }, index) => ends[index].time - time);
}

function settling() {
  const programs = {
    less: [['less', 'lines'], 'line 1'],
    nano: [['nano', '-I', 'lines'], 'line 1'],
    vim: [['vim', '-u', 'NONE', '-n', 'lines'], 'line 1'],
    bash: [['bash', '--norc'], 'bash'],
    Neovim: [['nvim', '--clean', '-n', 'lines'], 'line 1'],
    Python: [['python3', '-q'], '>>>'],
    Node: [['node'], '>'],
    tmux: [['tmux', '-S', 'socket', 'new', 'less lines'], 'line 1'],
    fzf: [['sh', '-c', 'exec fzf < lines'], '99/99'],
  };
  const times = Object.values(programs).map(([argv, ready]) => settleTimes(argv, ready));
  const row = (label, share) => [label, ...times.map((ms) => formatTime(percentile(ms, share)))];
  printTable(['Key to settled', ...Object.keys(programs)], [row('Median', 0.5), row('95th percentile', 0.95)]);
}

function floods() {
  const rows = [25, 250].map((megabytes) => {
    const cwd = scratch({ 'a.scenario.yaml': floodScenario(join(scratch({ out: colouredOutput(megabytes) }), 'out')) });
    const { ms, peakMb } = timedWithUsage(['run'], { cwd });
    return [`${megabytes} MB`, formatTime(ms), formatTime(ms / megabytes), `${Math.round(peakMb)} MB`];
  });
  printTable(['Output', 'Time', 'Per MB', 'Peak memory'], rows);
}

function suites() {
  const rows = [25, 125].map((times) => {
    const files = copies('workload', times);
    const count = Object.keys(files).length;
    const { ms, peakMb, cpuMs, descriptors } = timedWithUsage(['run'], { cwd: scratch(files) });
    return [
      count,
      formatTime(ms),
      formatTime(ms / count),
      `${Math.round(peakMb)} MB`,
      descriptors,
      `${(cpuMs / ms).toFixed(1)} of ${availableParallelism()}`,
    ];
  });
  printTable(['Workload scenarios', 'Time', 'Each', 'Peak memory', 'Descriptors at the end', 'Cores busy'], rows);
}

for (const part of [startUp, settling, floods, suites])
  if (process.argv[2] === undefined || process.argv[2] === part.name) part();
