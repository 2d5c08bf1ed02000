import { setImmediate as breathe } from 'node:timers/promises';

/** The window's input passes through this process, so no stretch of work may take a whole frame. */
const SLICE_MS = 8;

export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let deadline = performance.now() + SLICE_MS;
  for (const item of items) {
    results.push(work(item));
    if (performance.now() < deadline) continue;
    await breathe();
    deadline = performance.now() + SLICE_MS;
  }
  return results;
}
