import { formatDuration } from '../../shared/text.ts';
import { describeExit } from '../../shared/trace/run.ts';
import { Failure } from '../session/failure.ts';
import { type Handlers, settleOrGoOn, timeoutOf } from './context.ts';
import { requireRunning } from './send.ts';

export const processSteps: Handlers<'signal' | 'assertProcessRunning' | 'assertProcessExited'> = {
  async signal(context, step) {
    // Until it is idle, a program may not have its handlers in place or have acted on earlier input.
    await settleOrGoOn(context, step);
    requireRunning(context, `send ${step.signal}`);
    context.session.signal(step.signal);
  },

  async assertProcessRunning(context, step) {
    await settleOrGoOn(context, step);
    const { exit } = context.session;
    if (exit)
      throw new Failure(`the target is not running: it ${describeExit(exit)}`, { expected: 'a running target' });
  },

  async assertProcessExited(context, step) {
    const { session } = context;
    const timeout = timeoutOf(context, step);
    // Not naming a code or a signal does not excuse a crash.
    const wanted = step.signal ? { signal: step.signal } : { code: step.code ?? 0 };
    const expected = `the target ${describeExit(wanted)}`;
    await session.pause(timeout);
    if (!session.exit) throw new Failure(`the target was still running after ${formatDuration(timeout)}`, { expected });
    if (session.exit.code === wanted.code && session.exit.signal === wanted.signal) return;
    const actual = `the target ${describeExit(session.exit)}`;
    throw new Failure(`${actual}, but ${wanted.signal ?? `exit code ${wanted.code}`} was expected`, {
      expected,
      actual,
    });
  },
};
