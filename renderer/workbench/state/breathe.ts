interface Scheduler {
  postTask(task: () => void, options: { priority: 'background' }): Promise<void>;
}

const { scheduler } = globalThis as { scheduler?: Scheduler };

/** Waits until the window has nothing more urgent to do. A timer is the fallback, since it idles 4 ms each time. */
export function breathe(): Promise<void> {
  return scheduler?.postTask(() => {}, { priority: 'background' }) ?? new Promise((resolve) => setTimeout(resolve));
}
