import type { Problem } from '../../shared/trace/events.ts';

/** Ends a run's steps, for a reason that belongs in its evidence. */
export class Failure extends Error {
  readonly problem: Problem;

  constructor(message: string, facts: Partial<Problem> = {}) {
    super(message);
    this.problem = { kind: 'step', ...facts, message };
  }
}
