import { setTimeout as sleep } from 'node:timers/promises';

/** Hosts paint on a timer of up to 40 ms after they parse. With this much quiet, 300 captures had no stale frame. */
export const PAINT_QUIET_MS = 100;

/** A window that keeps painting, though it gets no output, is animating by itself: any of its frames is true. */
export const PAINT_PATIENCE_MS = 10_000;

/** Where the desktop tells of no painting: takes pictures until two in a row are the same. */
export async function steadyPicture(take: () => Promise<Uint8Array>): Promise<Uint8Array> {
  const deadline = performance.now() + PAINT_PATIENCE_MS;
  for (let previous: Uint8Array | undefined; ; ) {
    await sleep(PAINT_QUIET_MS);
    const picture = await take();
    if ((previous && Buffer.compare(previous, picture) === 0) || performance.now() > deadline) return picture;
    previous = picture;
  }
}
