import { setTimeout as sleep } from 'node:timers/promises';
import { Owner } from '../process/owner.ts';

/** Between looks at something that sends no event, such as a new window of another program. */
const POLL_MS = 5;

/** The life of one window: what it owns, and the first failure, which ends every wait on it. */
export class Scope {
  readonly owner = new Owner();
  private readonly cleanups: (() => unknown)[] = [];
  private readonly waits = new Set<(error: Error) => void>();
  private failure: Error | undefined;
  /** Hears of the first failure, unless the scope was disposed before it. */
  onFailure: ((error: Error) => void) | undefined;

  fail(error: Error): void {
    if (this.failure) return;
    this.failure = error;
    for (const reject of this.waits) reject(error);
    this.onFailure?.(error);
  }

  /** Settles as the work does, or rejects as soon as the scope fails. */
  wait<Value>(work: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.failure) reject(this.failure);
      this.waits.add(reject);
      work.then(resolve, reject).finally(() => this.waits.delete(reject));
    });
  }

  async poll<Value>(look: () => Promise<Value | undefined>): Promise<Value> {
    for (;;) {
      const found = await this.wait(look());
      if (found !== undefined) return found;
      await sleep(POLL_MS);
    }
  }

  /** Runs at disposal, latest first, while the owned processes still live. */
  defer(cleanup: () => unknown): void {
    this.cleanups.unshift(cleanup);
  }

  async dispose(): Promise<void> {
    this.onFailure = undefined;
    this.fail(new Error('The window has been closed.'));
    for (const cleanup of this.cleanups.splice(0)) {
      try {
        await cleanup();
      } catch {
        // What it was to close is gone already, and the rest must still be closed.
      }
    }
    await this.owner.dispose();
  }
}

export async function withScope<Value>(work: (scope: Scope) => Promise<Value>): Promise<Value> {
  const scope = new Scope();
  try {
    return await work(scope);
  } finally {
    await scope.dispose();
  }
}
