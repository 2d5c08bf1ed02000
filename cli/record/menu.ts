import type { RecorderCommand, RecorderState } from '../../shared/recording/protocol.ts';

export interface MenuItem {
  key: string;
  label: string;
  questions?(state: RecorderState): string[];
  command(answers: string[], state: RecorderState): RecorderCommand;
}

const TEXT_CHECKS = [
  ['t', 'text is there', 'present'],
  ['n', 'text is not there', 'absent'],
  ['y', 'text has its style', 'styled'],
] as const;

function lastTyped({ steps }: RecorderState): RecorderState['steps'][number] {
  // A letter or two is more likely a command than a secret.
  const typed = steps.filter((step) => step.typed);
  const step = typed.findLast(({ text }) => !text.startsWith('sendKeys')) ?? typed.at(-1);
  if (!step) throw new Error('nothing has been typed yet');
  return step;
}

/** How many steps stay when the last thing that the person did goes, with the waits around it. */
function stepsBeforeLast({ steps }: RecorderState): number {
  const last = steps.findLastIndex(({ inferred, text }) => !inferred && !text.startsWith('assertProcessExited'));
  return steps.slice(0, Math.max(last, 0)).findLastIndex(({ inferred }) => !inferred) + 1;
}

/** What follows the prefix key, beside finishing and leaving. */
export const MENU: MenuItem[] = [
  ...TEXT_CHECKS.map(
    ([key, label, how]): MenuItem => ({
      key,
      label,
      questions: () => [`Assert that this ${label}`],
      command: ([text = '']) => ({ type: 'assert-text', how, text }),
    }),
  ),
  { key: 'u', label: 'cursor is here', command: () => ({ type: 'assert-cursor' }) },
  { key: 'p', label: 'program is running', command: () => ({ type: 'assert-running' }) },
  {
    key: 'f',
    label: 'file is saved',
    questions: ({ files }) => [`Assert this file${files[0] ? ` [${files[0]}]` : ''}`],
    command: ([path], { files }) => ({ type: 'assert-file', path: path || (files[0] ?? '') }),
  },
  {
    key: 'c',
    label: 'capture',
    questions: () => ['Name the capture'],
    command: ([name = '']) => ({ type: 'capture', name }),
  },
  {
    key: 'm',
    label: 'mask',
    questions: () => ['Mask a row number or a regex'],
    command: ([what = '']) => ({
      type: 'mask',
      mask: /^\d+$/.test(what) ? { region: { rows: [Number(what), Number(what)] } } : { regex: what },
    }),
  },
  {
    key: 'r',
    label: 'name a style',
    questions: () => ['Text in that style', 'Name the role'],
    command: ([text = '', name = '']) => ({ type: 'role', text, name }),
  },
  { key: 'h', label: 'type a secret', command: (_, { hidden }) => ({ type: 'hide-typing', hidden: !hidden }) },
  {
    key: 's',
    label: 'last text was secret',
    questions: (state) => [`Name the secret in ${lastTyped(state).text}`],
    command: ([name = ''], state) => ({ type: 'mark-secret', id: lastTyped(state).id, name }),
  },
  { key: 'z', label: 'undo last step', command: (_, state) => ({ type: 'restart', keep: stepsBeforeLast(state) }) },
];
