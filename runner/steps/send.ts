import type { InputModes } from '../../shared/keys/modes.ts';
import { formatDuration } from '../../shared/text.ts';
import type { EventBodies } from '../../shared/trace/events.ts';
import { describeExit } from '../../shared/trace/run.ts';
import { Failure } from '../session/failure.ts';
import { Pacer } from '../session/pacer.ts';
import type { StepContext } from './context.ts';

/** One key event. */
export interface Input extends Pick<EventBodies['input'], 'source' | 'key'> {
  bytes: Uint8Array;
  /** What the trace shows in place of bytes that hold a secret. */
  redacted?: string;
}

export function requireRunning({ session }: StepContext, doing: string): void {
  if (session.exit)
    throw new Failure(`cannot ${doing}: the target ${describeExit(session.exit)}`, { expected: 'a running target' });
}

/** Traces some key events and sends them in one write, at once. */
export function sendNow({ session, readiness, trace }: StepContext, inputs: Input[]): void {
  for (const { source, key, bytes, redacted } of inputs) {
    trace.add('input', { source, key, data: redacted ?? Buffer.from(bytes).toString(), length: bytes.length });
  }
  trace.typingSecret = inputs.some(({ redacted }) => redacted !== undefined);
  const bytes = Buffer.concat(inputs.map((input) => input.bytes));
  session.write(bytes);
  readiness.sent(bytes);
}

/** Sends once the target is ready. Encoding waits until then too, since it follows the modes that the target sets. */
export async function send(
  context: StepContext,
  encode: (modes: InputModes) => Input[],
  { timeout, interrupts }: { timeout: number; interrupts?: boolean },
): Promise<void> {
  const { session } = context;
  await context.readiness.wait(interrupts);
  requireRunning(context, 'send input');
  sendNow(context, encode(session.emulator.modes()));
  for (const pacer = new Pacer(session); session.pty.unsent > 0; await pacer.poll()) {
    requireRunning(context, 'send the rest of the input');
    if (pacer.elapsed > timeout) {
      throw new Failure(
        `the target did not read its input: ${session.pty.unsent} bytes were still waiting after ${formatDuration(timeout)}`,
      );
    }
  }
}
