import { diffScreens, type ScreenDiff } from '../../shared/screen/compare.ts';
import type { Mask } from '../../shared/screen/mask.ts';
import type { Snapshot } from '../../shared/screen/snapshot.ts';
import { maskWithinTime } from '../steps/pattern-guard.ts';
import { Pacer } from './pacer.ts';
import type { Session } from './session.ts';

export const QUIET_MS = 100;
/** The quiet period's clock stops while the target computes, for at most this long. */
const BUSY_ALLOWANCE_MS = 1000;
/** When we ourselves were kept waiting for longer, the target may have been too, and that is no quiet time. */
const MAX_LOOK_GAP_MS = 20;
/** An assertion judges a screen that never settles after this long. */
export const ASSERTION_PATIENCE_MS = 1000;
/** Timers are read a moment before the proof ends, and the quiet period's own timer is not exact either. */
const PROOF_MARGIN_MS = 5;

export interface SettleOptions {
  masks: readonly Mask[];
  /** How long the screen may go on changing. */
  limit: number;
  /** A quiet period that is waited out in full, with no proof as a shortcut. */
  quiet?: number;
}

export type Settled =
  | { by: 'exit' | 'proof' | 'quiet' }
  /** It never settled. `rows` kept changing: none, if only the cursor did. */
  | { by: undefined; rows: number[] };

/** Waits until the target has nothing more to show. */
export async function settle(session: Session, { masks, limit, quiet }: SettleOptions): Promise<Settled> {
  const { emulator } = session;
  const pacer = new Pacer(session);
  const period = quiet ?? QUIET_MS;
  let frame = emulator.frame();
  let masked: Snapshot | undefined;
  let quietSince = quiet === undefined ? session.lastActivity : pacer.startedAt;
  let busyTime = 0;
  let lastLook = pacer.startedAt;
  let wasBusy = false;
  const lateRows = new Set<number>();

  while (!session.exit) {
    const { look, fresh } = session.look();
    const now = performance.now();
    const busy = look?.busy === true || emulator.openFrame !== undefined;
    const gap = now - lastLook;
    if (look) busyTime += Math.max((gap * (Number(busy) + Number(wasBusy))) / 2, gap - MAX_LOOK_GAP_MS);
    [lastLook, wasBusy] = [now, busy];

    const latest = emulator.frame();
    let diff: ScreenDiff | undefined;
    if (latest !== frame) {
      const before = masked ?? maskWithinTime(frame, masks);
      [frame, masked] = [latest, maskWithinTime(latest, masks)];
      diff = diffScreens(before, masked);
    }
    if (diff && !diff.same) {
      [quietSince, busyTime] = [now, 0];
      if (pacer.elapsed > limit / 2) for (const row of diff.rows) lateRows.add(row);
      if (pacer.elapsed >= limit) return { by: undefined, rows: [...lateRows].sort((a, b) => a - b) };
    }

    const remaining = quietSince + period + Math.min(busyTime, BUSY_ALLOWANCE_MS) - now;
    const overdue = now - quietSince >= period + BUSY_ALLOWANCE_MS;
    if (overdue || (remaining <= 0 && !busy && (fresh || diff?.same))) return { by: 'quiet' };
    const proved = quiet === undefined && fresh && !busy && look?.staysIdle(Math.max(remaining, 0) + PROOF_MARGIN_MS);
    // The proof ends by seeing that nothing has run since the look, but output may still have been on its way.
    if (proved && !session.pty.drain()) return { by: 'proof' };
    await (look ? pacer.poll(remaining > 0 ? remaining : undefined) : pacer.next(Math.max(remaining, 1)));
  }
  return { by: 'exit' };
}
