// A one-capture native scenario in each installed host: the whole CLI process, warm.
import { formatTime, median, printTable, scratch, TTYPROOF, timed } from './support/measure.mjs';

const HOSTS = ['kitty', 'alacritty', 'gnome-terminal', 'konsole', 'xterm'];
const RUNS = 7;
const BLOCKED = 3;

const command = { argv: ['sh', '-c', 'printf "\\033[42mready\\033[0m"; exec cat'], presentation: 'native-terminal' };
const cwd = scratch({
  'a.scenario.yaml': { target: { command }, steps: [{ waitForText: 'ready' }, { capture: 'ready' }] },
});

function measure(host) {
  const argv = [...TTYPROOF, 'run', '--host', host];
  // The first run fills the font and shader caches.
  if (timed(argv, { cwd, expect: null }).status === BLOCKED) return 'blocked';
  return formatTime(median(Array.from({ length: RUNS }, () => timed(argv, { cwd }).ms)));
}

printTable(['One capture', ...HOSTS], [[`Median of ${RUNS}`, ...HOSTS.map(measure)]]);
