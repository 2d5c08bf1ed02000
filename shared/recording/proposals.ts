import { type Checks, NEWLINE_CHECKS, OVERFLOW_CHECKS, type Scenario } from '../scenario/model.ts';
import { count } from '../text.ts';
import { failures, type Run } from '../trace/run.ts';
import type { Amendment, Proposal } from './model.ts';
import { maskData, printFlow, printStep } from './print.ts';

const REASONS: { [Name in keyof Checks]: Record<Checks[Name], string> } = {
  newlines: {
    crlf: 'the program wrote no bare LF',
    cooked: 'the program wrote bare LFs, but only in canonical mode',
    'cursor-motion': 'the program wrote bare LFs; none skewed its text, but check that they are meant',
  },
  overflow: {
    forbid: 'no row was too wide',
    fullscreen: 'a row was too wide, but not on the alternate screen',
    allow: 'a row was too wide on the alternate screen; check that this is meant',
  },
};

export function propose(amendment: Amendment, reason: string, accepted = true): Proposal {
  const { mask, checks, maxKeyEvents, step } = amendment;
  const label = step
    ? printStep(step)
    : mask
      ? `mask: ${printFlow(maskData(mask))}`
      : checks
        ? `checks: ${printFlow(checks)}`
        : `max_key_events: ${maxKeyEvents}`;
  return { ...amendment, label, reason, accepted };
}

/** The strictest checks that the runs meet. Between them, they must have tried each newline check. */
function strictestChecks(runs: Run[]): Checks {
  const meets = (check: Checks['newlines']): boolean =>
    runs.every((run) => run.header.checks.newlines !== check || !failures(run).some(({ kind }) => kind === 'newlines'));
  const tooWide = runs.flatMap(({ captures }) =>
    captures.filter(({ screen }) => screen.lines.some((line) => line.overflow)),
  );
  return {
    // If none is met, the text is skewed, and the strictest check says so best.
    newlines: NEWLINE_CHECKS.find(meets) ?? 'crlf',
    overflow: tooWide.length === 0 ? 'forbid' : tooWide.some(({ screen }) => screen.alternate) ? 'allow' : 'fullscreen',
  };
}

/** An existing scenario's guards were chosen by someone, so they change by default only where it could not pass. */
export function proposeGuards(runs: Run[], { checks, maxKeyEvents }: Scenario, isNew: boolean): Proposal[] {
  const { newlines, overflow } = strictestChecks(runs);
  const proposals: Proposal[] = [];
  if (newlines !== checks.newlines)
    proposals.push(propose({ checks: { newlines } }, REASONS.newlines[newlines], isNew || newlines !== 'crlf'));
  if (overflow !== checks.overflow) {
    const loosens = OVERFLOW_CHECKS.indexOf(overflow) > OVERFLOW_CHECKS.indexOf(checks.overflow);
    proposals.push(propose({ checks: { overflow } }, REASONS.overflow[overflow], isNew || loosens));
  }
  const used = Math.max(...runs.map(({ keystrokes }) => keystrokes.length));
  const isOver = used > (maxKeyEvents ?? used);
  // A budget would give away a secret's length, and fail with a longer one.
  const fits = used === (maxKeyEvents ?? 0) || (!isOver && runs.some(({ header }) => header.secrets.length > 0));
  if (!fits) {
    const reason = `the workflow takes ${count(used, 'key event')}${isOver ? `, over its budget of ${maxKeyEvents}` : ''}`;
    proposals.push(propose({ maxKeyEvents: used }, reason, isNew || isOver));
  }
  return proposals;
}
