import type { Action, Step } from '../../shared/scenario/model.ts';
import type { Handlers, StepContext } from './context.ts';
import { fileSteps } from './file.ts';
import { keyboardSteps } from './keyboard.ts';
import { mouseSteps } from './mouse.ts';
import { processSteps } from './process.ts';
import { terminalSteps } from './terminal.ts';
import { textSteps } from './text.ts';

const HANDLERS: Handlers<Action> = {
  ...textSteps,
  ...keyboardSteps,
  ...mouseSteps,
  ...terminalSteps,
  ...processSteps,
  ...fileSteps,
};

export function performStep(context: StepContext, step: Step): Promise<void> {
  return (HANDLERS[step.action] as (context: StepContext, step: Step) => Promise<void>)(context, step);
}
