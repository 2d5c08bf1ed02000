import type { InputModes } from '../../shared/keys/modes.ts';
import { encodeClick, encodeScroll } from '../../shared/keys/mouse.ts';
import { describeQuery } from '../../shared/scenario/describe.ts';
import type { PointerTarget, StepOf } from '../../shared/scenario/model.ts';
import { findText } from '../../shared/screen/match.ts';
import type { Position } from '../../shared/screen/snapshot.ts';
import { count } from '../../shared/text.ts';
import { Failure } from '../session/failure.ts';
import { Pacer } from '../session/pacer.ts';
import { type Handlers, type StepContext, settleOrGoOn, timeoutOf } from './context.ts';
import { requireRunning, send } from './send.ts';
import { explainMissing, searchScope } from './text.ts';

type MouseStep = StepOf<'click'> | StepOf<'scroll'>;

const MATCHES_IN_MESSAGE = 10;

/** Waits for the text, and for the screen to settle so that it has stopped moving. */
async function locateText(context: StepContext, target: PointerTarget, timeout: number): Promise<Position> {
  const { session } = context;
  const matches = () => findText(searchScope(context, target), target);
  const pacer = new Pacer(session);
  while (matches().length < (target.nth ?? 1) && !session.exit && pacer.elapsed < timeout)
    await pacer.next(timeout - pacer.elapsed);
  await settleOrGoOn(context, {});
  requireRunning(context, 'use the mouse');
  const found = matches();
  const what = describeQuery(target);
  if (found.length === 0) throw new Failure(`${what} was not on the screen`, explainMissing(context, target));
  const chosen = target.nth === undefined && found.length > 1 ? undefined : found[(target.nth ?? 1) - 1];
  if (chosen) return { row: chosen.row, column: chosen.column };
  throw new Failure(
    `${what} is on the screen ${count(found.length, 'time')}, so ${target.nth ? `there is no match ${target.nth}` : 'it is ambiguous'}`,
    {
      rows: [...new Set(found.map(({ row }) => row))],
      details: found
        .slice(0, MATCHES_IN_MESSAGE)
        .map(({ row, column }, index) => `nth: ${index + 1} is at row ${row}, column ${column}`),
      hint: 'Pick one of the matches with nth or region.',
    },
  );
}

async function locate(context: StepContext, step: MouseStep): Promise<Position> {
  if (step.text !== undefined) return locateText(context, step, timeoutOf(context, step));
  const { cols, rows } = context.session.emulator.terminal;
  const { row = Math.ceil(rows / 2), column = Math.ceil(cols / 2) } = step;
  if (row > rows || column > cols)
    throw new Failure(`row ${row}, column ${column} is outside the ${cols}x${rows} screen`);
  return { row, column };
}

function sendMouse(
  context: StepContext,
  step: MouseStep,
  key: string,
  encode: (modes: InputModes) => Uint8Array | undefined,
): Promise<void> {
  return send(
    context,
    (modes) => {
      const bytes = encode(modes);
      if (bytes) return [{ source: 'mouse', key, bytes }];
      const why =
        modes.mouseTracking === 'none'
          ? 'it has not turned mouse reporting on'
          : 'the mouse mode that it has set cannot express it';
      throw new Failure(`the target cannot get this ${step.action}: ${why}`);
    },
    { timeout: timeoutOf(context, step) },
  );
}

export const mouseSteps: Handlers<'click' | 'scroll'> = {
  async click(context, step) {
    const at = await locate(context, step);
    const { button = 'left' } = step;
    await sendMouse(context, step, `Click ${button} ${at.row}:${at.column}`, (modes) => encodeClick(button, at, modes));
  },

  async scroll(context, step) {
    const at = await locate(context, step);
    for (let notch = 0; notch < (step.lines ?? 1); notch++) {
      await sendMouse(context, step, `Scroll ${step.direction} ${at.row}:${at.column}`, (modes) =>
        encodeScroll(step.direction, at, modes),
      );
    }
  },
};
