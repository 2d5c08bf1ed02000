import { frameTitle } from '../../shared/artifacts/html.ts';
import { lineWidth } from '../../shared/artifacts/tables.ts';
import type { Line } from '../../shared/screen/snapshot.ts';
import { count, formatRows, showControls } from '../../shared/text.ts';
import type { EventOf, Problem } from '../../shared/trace/events.ts';
import { describeExit, type Run, stepBefore, stepOfCapture } from '../../shared/trace/run.ts';
import type { TraceWriter } from '../store/trace-writer.ts';

const BYTES_BEFORE = 40;
const BYTES_AFTER = 16;

/** Points at one byte of the output, and at the step whose input came before it. */
function atByte(trace: TraceWriter, offset: number): Pick<Problem, 'offset' | 'bytes' | 'step'> {
  // Either end may cut a character in two.
  const show = (from: number, to: number): string =>
    showControls(Buffer.from(trace.read(from, to)).toString()).replace(/^\ufffd+|\ufffd+$/g, '');
  const bytes = `${show(Math.max(0, offset - BYTES_BEFORE), offset)}▸${show(offset, offset + BYTES_AFTER)}`;
  return { offset, bytes, step: stepBefore(trace.run, offset) };
}

function cause({ step }: Pick<Problem, 'step'>): string {
  return step === undefined ? 'before any input' : `after the input of step ${step + 1}`;
}

const NEWLINE_ADVICE = {
  crlf: {
    what: '',
    hint: 'Write CRLF in raw mode. If the LF is meant as cursor motion, set checks: { newlines: cursor-motion }; if the stream is not raw, checks: { newlines: cooked }.',
  },
  cooked: {
    what: ' while the terminal was not in canonical mode',
    hint: 'checks.newlines: cooked claims a stream that is not raw. Write CRLF in raw mode or, if the LF is meant as cursor motion, use cursor-motion.',
  },
  'cursor-motion': { what: ' skews the text', hint: 'Write CRLF, or position the cursor before the next text.' },
};

export function newlineProblem(trace: TraceWriter, { offset, row }: { offset: number; row: number }): Problem {
  const { what, hint } = NEWLINE_ADVICE[trace.run.header.checks.newlines];
  const place = atByte(trace, offset);
  return {
    kind: 'newlines',
    message: `a bare LF${what} at row ${row}, byte ${offset}, ${cause(place)}`,
    rows: [row],
    ...place,
    hint,
  };
}

/** `offset` is that of the first overflow on the screen, if it is known. */
export function overflowProblem(
  trace: TraceWriter,
  capture: EventOf<'capture'>,
  offset: number | undefined,
): Problem | undefined {
  const { lines, cols, alternate } = capture.screen;
  const rows = lines.flatMap((line, index) => (line.overflow ? index + 1 : []));
  const [row] = rows;
  if (row === undefined) return undefined;
  const line = lines[row - 1] as Line;
  const check = trace.run.header.checks.overflow;
  const fails = check === 'forbid' || (check === 'fullscreen' && alternate);
  const frame = capture.kind === 'step' ? `capture "${capture.name}"` : `the ${frameTitle(capture).toLowerCase()}`;
  const place = offset === undefined ? { step: stepOfCapture(trace.run, capture) } : atByte(trace, offset);
  const when = offset === undefined ? '' : ` (byte ${offset}, ${cause(place)})`;
  const size = `is ${count(lineWidth(line, cols) - cols, 'cell')} too wide for ${cols} columns and is ${line.overflow?.kind}`;
  const problem: Problem = {
    kind: 'overflow',
    message: `overflow in ${frame}: row ${row} ${size}${when}`,
    rows,
    capture: capture.name,
    ...place,
  };
  if (rows.length > 1) problem.details = [`${formatRows(rows)} overflow`];
  const looser = alternate ? 'allow' : 'fullscreen';
  return fails
    ? { ...problem, hint: `Fit the row to the viewport. If this is intended, set checks: { overflow: ${looser} }.` }
    : { ...problem, note: true };
}

export function budgetProblem({ header: { maxKeyEvents }, keystrokes }: Run): Problem | undefined {
  const firstOver = maxKeyEvents === undefined ? undefined : keystrokes[maxKeyEvents];
  if (!firstOver) return undefined;
  return {
    kind: 'budget',
    message: `the workflow takes ${count(keystrokes.length, 'key event')}, over its max_key_events budget of ${maxKeyEvents}`,
    step: firstOver.step,
    details: [`the first key over the budget is ${showControls(firstOver.key)}`],
    hint: 'If the workflow is meant to take longer, raise max_key_events. With goldens, that needs a receipt.',
  };
}

/** A crash that no step asserted. */
export function crashProblem(run: Run): Problem | undefined {
  const { exit, steps } = run;
  if (
    !exit ||
    exit.code === 0 ||
    steps.some(({ action, state }) => action === 'assertProcessExited' && state === 'passed')
  )
    return undefined;
  return {
    kind: 'crash',
    message: `the target ${describeExit(exit)}, and no step asserts that`,
    step: stepBefore(run, exit.offset),
    hint: `If that is intended, add the step assertProcessExited: ${exit.signal ? `{ signal: ${exit.signal} }` : exit.code}.`,
  };
}
