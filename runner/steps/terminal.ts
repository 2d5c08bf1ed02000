import { describeCursor, describePattern } from '../../shared/scenario/describe.ts';
import { patternRegExp } from '../../shared/screen/match.ts';
import { quote } from '../../shared/text.ts';
import { Failure } from '../session/failure.ts';
import { type Handlers, settleForCapture, settleOrFail, settleOrGoOn } from './context.ts';
import { withinTime } from './pattern-guard.ts';
import { requireRunning } from './send.ts';

export const terminalSteps: Handlers<'waitForStable' | 'capture' | 'resize' | 'assertCursor' | 'assertTitle'> = {
  waitForStable: settleOrFail,

  async capture(context, step) {
    await settleForCapture(context, step);
    await context.capture(step.name);
  },

  async resize(context, step) {
    // A program that is still starting, or still drawing, would miss the new size or mix it with the old one.
    await settleOrGoOn(context, step);
    requireRunning(context, 'resize');
    context.session.resize(step);
  },

  async assertCursor(context, step) {
    await settleOrGoOn(context, step);
    const { cursor } = context.session.emulator.frame();
    if ((['row', 'column', 'visible'] as const).every((key) => step[key] === undefined || step[key] === cursor[key]))
      return;
    const [expected, actual] = [describeCursor(step), describeCursor(cursor)];
    throw new Failure(`the cursor is at ${actual}, not ${expected}`, { expected, actual, rows: [cursor.row] });
  },

  async assertTitle(context, step) {
    await settleOrGoOn(context, step);
    const { title } = context.session.emulator.frame();
    if (withinTime(step, () => patternRegExp(step).test(title))) return;
    const [expected, actual] = [describePattern(step), quote(title)];
    throw new Failure(`the title is ${actual}, which does not ${step.regex ? 'match' : 'contain'} ${expected}`, {
      expected,
      actual,
    });
  },
};
