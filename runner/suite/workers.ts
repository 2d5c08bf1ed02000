import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { nodeCommand } from '../dist.ts';
import { children } from '../process/children.ts';
import { type RunPlan, type RunResult, unrunResult } from '../run/plan.ts';

export type WorkerRequest = { id: number; plan: RunPlan } | 'interrupt';
export type WorkerReply = { id: number; result: RunResult } | 'ready';

/** Another process that makes runs. node-pty is not thread-safe, so a second core takes a second process. */
export class Worker {
  /** Until it has started, and after it has died, its share of the runs is made by the main process. */
  ready = false;
  private readonly child: ChildProcess;
  private readonly open = new Map<number, { plan: RunPlan; resolve(result: RunResult): void }>();
  private nextId = 0;

  constructor(signal?: AbortSignal) {
    const { argv, env } = nodeCommand('worker.cjs');
    this.child = children().fork(argv[1], {
      env: { ...process.env, ...env },
      execArgv: [],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.child.on('message', (reply: WorkerReply) => {
      if (reply === 'ready') {
        this.ready = true;
        return;
      }
      this.open.get(reply.id)?.resolve(reply.result);
      this.open.delete(reply.id);
    });
    const lose = (): void => {
      this.ready = false;
      for (const { plan, resolve } of this.open.values())
        resolve(unrunResult(plan.loaded, 'FAILED', 'the process that was running it died', plan.variant));
    };
    this.child.on('error', lose).on('disconnect', lose);
    signal?.addEventListener('abort', () => this.ready && this.child.send('interrupt' satisfies WorkerRequest), {
      once: true,
    });
  }

  run(plan: RunPlan): Promise<RunResult> {
    return new Promise((resolve) => {
      const id = this.nextId++;
      this.open.set(id, { plan, resolve });
      this.child.send({ id, plan } satisfies WorkerRequest);
    });
  }

  async close(): Promise<void> {
    if (!this.child.connected) return;
    if (this.ready) this.child.disconnect();
    else this.child.kill('SIGKILL');
    await once(this.child, 'exit');
  }
}
