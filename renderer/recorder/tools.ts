import {
  Activity,
  Camera,
  Check,
  EyeOff,
  FileCheck,
  KeyRound,
  type LucideIcon,
  Palette,
  Scaling,
  Tag,
  TextCursor,
  X,
} from 'lucide-react';
import type { RecorderCommand, RecorderState } from '../../shared/recording/protocol.ts';
import { escapeRegExp } from '../../shared/text.ts';
import type { Question } from './Ask.tsx';
import { regionOf } from './selection.ts';
import { attempt, perform, type Selection, useRecorder } from './store.ts';

export interface Tool {
  label: string;
  /** Its full name, for the palette and as a tooltip. */
  title: string;
  icon: LucideIcon;
  disabled?: boolean;
  pressed?: boolean;
  does: RecorderCommand | Question | (() => Promise<Question>);
}

/** What can be done with some text on the screen. */
export function textTools(text: string, selection: Selection | undefined): Tool[] {
  const region = selection && regionOf(selection);
  const pointed = { text, at: region && { row: region.rows[0], column: region.columns[1] } };
  const disabled = text === '';
  const assertion = (how: 'present' | 'absent' | 'styled') => ({
    disabled,
    does: { type: 'assert-text' as const, how, ...pointed },
  });
  return [
    { label: 'Present', title: 'Assert that the text is there', icon: Check, ...assertion('present') },
    { label: 'Absent', title: 'Assert that the text is not there', icon: X, ...assertion('absent') },
    { label: 'Styled', title: 'Assert the text with its style', icon: Palette, ...assertion('styled') },
    {
      label: 'Mask',
      title: 'Mask the selected region, or else the text with any digits',
      icon: EyeOff,
      disabled: disabled && !region,
      does: { type: 'mask', mask: region ? { region } : { regex: escapeRegExp(text).replace(/\d+/g, '\\d+') } },
    },
    {
      label: 'Role',
      title: "Name the text's style as a role",
      icon: Tag,
      disabled,
      does: {
        title: 'Name this style',
        explanation: 'Steps can then ask for the role, and transcripts mark it wherever it shows.',
        fields: [{ label: 'Role', options: ['status', 'selection', 'current-line', 'error'] }],
        action: 'Add role',
        submit: ([name = '']) => perform({ type: 'role', name, ...pointed }),
      },
    },
  ];
}

async function fileQuestion(): Promise<Question> {
  await attempt({ type: 'find-files' });
  const files = useRecorder.getState().state?.files ?? [];
  return {
    title: 'Assert a saved file',
    explanation: 'A short text file must have its present content. Any other must exist.',
    fields: [{ label: 'Path in the workspace', initial: files[0], options: files }],
    action: 'Assert',
    submit: ([path = '']) => perform({ type: 'assert-file', path }),
  };
}

export function screenTools({ exit, hidden, size, resizable }: RecorderState): Tool[] {
  const ended = exit !== undefined;
  return [
    {
      label: 'Capture',
      title: 'Take a named capture',
      icon: Camera,
      does: {
        title: 'Capture this screen',
        explanation: 'Its text, styles and cursor become a golden that every run is compared with.',
        fields: [{ label: 'Name' }],
        action: 'Capture',
        submit: ([name = '']) => perform({ type: 'capture', name }),
      },
    },
    { label: 'Cursor', title: 'Assert where the cursor is', icon: TextCursor, does: { type: 'assert-cursor' } },
    {
      label: 'File',
      title: 'Assert a saved file',
      icon: FileCheck,
      does: fileQuestion,
    },
    {
      label: 'Running',
      title: 'Assert that the program is still running (an exit is asserted by itself)',
      icon: Activity,
      disabled: ended,
      does: { type: 'assert-running' },
    },
    {
      label: 'Secret',
      title: 'Type a secret, up to the next Enter',
      icon: KeyRound,
      disabled: ended,
      pressed: hidden,
      does: { type: 'hide-typing', hidden: !hidden },
    },
    {
      label: `${size.cols}×${size.rows}`,
      title: 'Resize the terminal',
      icon: Scaling,
      disabled: ended || !resizable,
      does: {
        title: 'Resize the terminal',
        explanation: 'The program is told its new size, and the change becomes a step.',
        fields: [
          { label: 'Columns', initial: `${size.cols}` },
          { label: 'Rows', initial: `${size.rows}` },
        ],
        action: 'Resize',
        submit: ([cols = '', rows = '']) =>
          perform({ type: 'resize', cols: Number.parseInt(cols, 10) || 0, rows: Number.parseInt(rows, 10) || 0 }),
      },
    },
  ];
}
