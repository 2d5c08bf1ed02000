// Runs after a runner has died: reads the watchdog's duties from stdin, and sees to those still open.
import { text } from 'node:stream/consumers';
import { killAll, killTree, removeFolder } from './cleanup.ts';
import { findProcesses, OWNERS_PER_RUNNER } from './marker.ts';
import type { Duty } from './watchdog.ts';

async function reap(): Promise<void> {
  const open = new Map<string, number>();
  for (const line of (await text(process.stdin)).split('\n')) {
    const duty = line.slice(1);
    if (duty.endsWith('}')) open.set(duty, (open.get(duty) ?? 0) + (line.startsWith('+') ? 1 : -1));
  }
  const duties = [...open].filter(([, count]) => count > 0).map(([duty]) => JSON.parse(duty) as Duty);
  for (const duty of duties) {
    if ('leader' in duty) killTree(duty.leader);
    if ('markerBase' in duty) {
      const { markerBase } = duty;
      await killAll(() =>
        findProcesses(({ rssLimit }) => rssLimit >= markerBase && rssLimit < markerBase + OWNERS_PER_RUNNER),
      );
    }
  }
  await Promise.allSettled(duties.map((duty) => 'folder' in duty && removeFolder(duty.folder)));
}

void reap();
