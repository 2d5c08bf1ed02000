import { encodeKey, encodePaste } from '../../shared/keys/encode.ts';
import { formatKey, type Key, keyForCharacter, textOfKey } from '../../shared/keys/key.ts';
import { keysOfStep, MOBILE_RULE, outsideProfile } from '../../shared/scenario/profile.ts';
import { SECRET_FILLER } from '../../shared/stream/secrets.ts';
import { Failure } from '../session/failure.ts';
import { type Handlers, type StepContext, timeoutOf } from './context.ts';
import { type Input, send } from './send.ts';

interface Press {
  key: Key;
  secret?: boolean;
}

/** Keys on which the terminal driver or the program throws away what was typed ahead. */
const INTERRUPTS = new Set(['Ctrl+c', 'Ctrl+z', 'Ctrl+\\']);

function press(context: StepContext, presses: Press[], source: 'key' | 'text', timeout: number): Promise<void> {
  return send(
    context,
    (modes) =>
      presses.map(({ key, secret }): Input => {
        const bytes = Buffer.from(encodeKey(key, modes));
        return secret
          ? { source, key: SECRET_FILLER, bytes, redacted: SECRET_FILLER.repeat(bytes.length) }
          : { source, key: formatKey(key), bytes };
      }),
    { timeout, interrupts: presses.some(({ key }) => key.ctrl && INTERRUPTS.has(formatKey(key))) },
  );
}

function pressesOfText(typed: string, redact: (text: string) => string): Press[] {
  const text = typed.replaceAll('\r\n', '\n');
  const redacted = redact(text);
  let index = 0;
  return Array.from(text, (char) => {
    const secret = !redacted.startsWith(char, index) || (redacted !== text && char === SECRET_FILLER);
    index += char.length;
    return { key: keyForCharacter(char), secret };
  });
}

/** Printable text goes in one write. Enter, Tab and the like go alone, since programs take them for a paste otherwise. */
function writesOf(presses: Press[]): Press[][] {
  const writes: Press[][] = [];
  let open: Press[] | undefined;
  for (const next of presses) {
    const printable = textOfKey(next.key) !== undefined;
    if (!open || !printable) writes.push([]);
    writes.at(-1)?.push(next);
    open = printable ? writes.at(-1) : undefined;
  }
  return writes;
}

export const keyboardSteps: Handlers<'sendText' | 'sendKeys' | 'paste'> = {
  async sendText(context, step) {
    if (outsideProfile(context.scenario.profile, step))
      throw new Failure(`${MOBILE_RULE}, but a variable in this step holds other characters`);
    const presses = pressesOfText(step.text, context.scrubber.redact);
    const writes = step.delay === undefined ? writesOf(presses) : presses.map((one) => [one]);
    for (const [index, write] of writes.entries()) {
      if (index > 0 && step.delay) await context.session.pause(step.delay);
      await press(context, write, 'text', timeoutOf(context, step));
    }
  },

  async sendKeys(context, step) {
    const keys = keysOfStep(step);
    for (let round = 0; round < (step.repeat ?? 1); round++) {
      for (const key of keys) await press(context, [{ key }], 'key', timeoutOf(context, step));
    }
  },

  paste(context, step) {
    const redacted = context.scrubber.redact(step.text);
    return send(
      context,
      (modes) => [
        {
          source: 'paste',
          key: 'Paste',
          bytes: Buffer.from(encodePaste(step.text, modes)),
          redacted: redacted === step.text ? undefined : encodePaste(redacted, modes),
        },
      ],
      { timeout: timeoutOf(context, step) },
    );
  },
};
