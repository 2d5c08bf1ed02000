import { lookOf } from '../../shared/recording/pointing.ts';
import type { RecorderCommand } from '../../shared/recording/protocol.ts';
import { looksVolatile } from '../../shared/recording/volatile.ts';
import type { Step } from '../../shared/scenario/model.ts';
import type { Roles } from '../../shared/screen/roles.ts';
import type { LiveTarget } from './live-target.ts';

export type Assertion = Extract<RecorderCommand, { type: `assert-${string}` }>;

/** All of a file's content where that will be the same again, and else only that it exists. */
export function fileStep(target: LiveTarget, path: string): Step {
  const equals = target.quotable(path);
  return {
    action: 'assertFile',
    path,
    ...(equals === undefined || looksVolatile(equals) ? { exists: true } : { equals }),
  };
}

/** The step that asserts what is so now. Its texts are literal. */
export function assertionStep(assertion: Assertion, target: LiveTarget, roles: Roles): Step {
  const screen = target.session.emulator.frame();
  switch (assertion.type) {
    case 'assert-text': {
      const { text, how } = assertion;
      if (how === 'absent') return { action: 'assertNotText', text };
      return { action: 'assertText', text, ...(how === 'styled' && lookOf(screen, assertion, roles)) };
    }
    case 'assert-cursor': {
      const { row, column, visible } = screen.cursor;
      return { action: 'assertCursor', ...(visible ? { row, column } : { visible }) };
    }
    case 'assert-running':
      return { action: 'assertProcessRunning' };
    case 'assert-file':
      return fileStep(target, assertion.path);
  }
}
