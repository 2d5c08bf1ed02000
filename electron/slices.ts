import { setImmediate as breathe } from 'node:timers/promises';

/** The window's input passes through this process, so no stretch of work may take a whole frame. */
const SLICE_MS = 8;

export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let deadline = 0;
  for (const item of items) {
    if (performance.now() > deadline) {
      await breathe();
      deadline = performance.now() + SLICE_MS;
    }
    results.push(work(item));
  }
  return results;
}
