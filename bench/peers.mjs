// ttyproof, the peers and the floor, on the same programs, keys and job count. Each figure is a whole process.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/commands.mjs';
import { installPeers, PEER_VERSIONS, PEERS_FOLDER } from './support/install-peers.mjs';
import { formatTime, median, printTable, scratch, TTYPROOF, timed } from './support/measure.mjs';
import { colouredOutput, copies, floodScenario, peerRuns } from './support/scenarios.mjs';

const JOBS = 2;
const ROUNDS = 3;
const GIVE_UP_MS = 60_000;

const env = installPeers();
const driver = (name, ...args) => ({ argv: [process.execPath, join(PEERS_FOLDER, 'drivers', `${name}.mjs`), ...args] });

/** tui-test compiles and runs a whole project folder. */
function tuiTest() {
  const config = { workers: JOBS, timeout: GIVE_UP_MS, use: { shell: 'bash', rows: 24, columns: 80 } };
  const cwd = join(PEERS_FOLDER, 'tui-test');
  cpSync(join(ROOT, 'bench/drivers/tui-test.mjs'), join(cwd, 'runs.test.js'));
  cpSync(join(ROOT, 'bench/drivers/play.mjs'), join(cwd, 'play.mjs'));
  writeFileSync(join(cwd, 'tui-test.config.js'), `export default ${JSON.stringify(config)};`);
  return { argv: [process.execPath, '../node_modules/@microsoft/tui-test/index.js'], cwd };
}

const terminalControl = `terminal-control ${PEER_VERSIONS['@kitlangton/terminal-control']}`;
const RUNNERS = {
  'ttyproof, with all artifacts': { argv: [...TTYPROOF, 'run', '--jobs', `${JOBS}`] },
  'floor: bare node-pty and xterm.js': { argv: [process.execPath, join(ROOT, 'bench/drivers/floor.mjs')] },
  [terminalControl]: driver('terminal-control'),
  [`${terminalControl}, settling off`]: driver('terminal-control', '--no-settling'),
  [`tuistory ${PEER_VERSIONS.tuistory}`]: driver('tuistory'),
  [`tui-test ${PEER_VERSIONS['@microsoft/tui-test']}`]: tuiTest(),
};

const WORK = {
  'Workload, 40 runs': copies('workload', 5),
  'Other programs, 20 runs': copies('other-programs', 4),
  '25 MB, then a wait': { 'flood.scenario.yaml': floodScenario(join(scratch({ out: colouredOutput(25) }), 'out')) },
};

/** The runners take turns, so that a slow spell of the machine falls on all of them. */
function compare(files) {
  const folder = scratch(files);
  writeFileSync(join(folder, 'plan.json'), JSON.stringify({ jobs: JOBS, runs: peerRuns(files) }));
  const times = Object.values(RUNNERS).map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    Object.values(RUNNERS).forEach(({ argv, cwd = folder }, index) => {
      if (times[index].length < round) return;
      const { ms, status } = timed(argv, {
        cwd,
        env: { ...env, PLAN: join(folder, 'plan.json') },
        expect: index === 0 ? 0 : null,
        timeout: GIVE_UP_MS,
        killSignal: 'SIGKILL',
      });
      if (status === 0) times[index].push(ms);
    });
  }
  return times.map((ms, index) => {
    if (ms.length < ROUNDS) return `failed, or took over ${GIVE_UP_MS / 1000} s`;
    return `${formatTime(median(ms))}${index > 0 ? ` (${(median(ms) / median(times[0])).toFixed(2)}x)` : ''}`;
  });
}

const columns = Object.values(WORK).map(compare);
printTable(
  ['Runner', ...Object.keys(WORK)],
  Object.keys(RUNNERS).map((name, index) => [name, ...columns.map((column) => column[index])]),
);
console.log(`Median of ${ROUNDS}, ${JOBS} jobs. In brackets, as a multiple of ttyproof's time.`);
