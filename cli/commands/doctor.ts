import { diagnose, type Finding } from '../../runner/native/diagnose.ts';
import { showControls } from '../../shared/text.ts';
import { EXIT } from '../exit-codes.ts';
import { print } from '../output/print.ts';

const NAME_WIDTH = 18;
const STATE_WIDTH = 9;

const UNTRIED = [
  'The macOS (iTerm2, Terminal.app) and Windows (Windows Terminal) providers are untried:',
  'they have not been run on those systems.',
];

function row({ name, state, detail }: Finding & { name: string }): string {
  return `  ${name.padEnd(NAME_WIDTH)}${state.padEnd(STATE_WIDTH)}${showControls(detail)}`;
}

/** Says what native scenarios can use here, and what is missing. It fails if they would be blocked. */
export async function doctor(): Promise<number> {
  const { drivers, hosts } = await diagnose();
  const chosen = hosts.find(({ state }) => state !== 'missing');
  const working = hosts.find(({ state }) => state === 'ok');
  const ready = working !== undefined && working === chosen;
  const verdict = ready
    ? `Native scenarios run in ${working.name}, unless --host names another.`
    : `Native scenarios are BLOCKED${working ? ` without --host ${working.name}` : ''}. Other scenarios need none of this.`;
  const sections = [
    [`Node ${process.versions.node} on ${process.platform} ${process.arch}`],
    ['Drivers', ...drivers.map(row)],
    ['Native terminals, in order of preference', ...hosts.map(row)],
    UNTRIED,
    [verdict],
  ];
  print(sections.map((lines) => lines.join('\n')).join('\n\n'));
  return ready ? EXIT.passed : EXIT.blocked;
}
