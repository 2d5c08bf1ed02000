import { setTimeout as sleep } from 'node:timers/promises';
import { listProc, readProc } from '../../process/proc.ts';
import type { HostWindow } from '../host.ts';
import { PAINT_PATIENCE_MS, PAINT_QUIET_MS } from '../paint.ts';
import { pngFromBgrx } from '../png.ts';
import type { Scope } from '../scope.ts';
import { request } from './connection.ts';
import type { XDisplay } from './display.ts';

const LOOK_MS = 10;
/** One look can fall between a thread going to sleep and the one that it woke. */
const IDLE_LOOKS = 3;
const Z_PIXMAP = 2;
const ALL_PLANES = 0xffffffff;
const TRUE_COLOR_DEPTHS = [24, 32];
const REVERT_TO_PARENT = 2;

/** Whether a thread of this process runs, or waits for a processor or the disk. */
function isBusy(pid: number): boolean {
  return listProc(`${pid}/task`).some((thread) => /\) [RD] [^)]*$/.test(readProc(`${pid}/task/${thread}/stat`) ?? ''));
}

/** Captures one X window from a buffer of its own, so that what covers it does not matter. */
export class XWindow implements HostWindow {
  private readonly scope: Scope;
  private readonly display: XDisplay;
  private readonly id: number;
  private readonly damageId: number;
  private damaged = false;

  constructor(scope: Scope, display: XDisplay, id: number) {
    const { client, composite, damage } = display;
    this.scope = scope;
    this.display = display;
    this.id = id;
    this.damageId = client.AllocID();
    composite.RedirectWindow(id, composite.Redirect.Automatic);
    damage.Create(this.damageId, id, damage.ReportLevel.NonEmpty);
    client.on('event', ({ name }: { name: string }) => {
      this.damaged ||= name === 'DamageNotify';
    });
    // With no window manager nobody gives it the focus, and its cursor would be drawn hollow.
    if (display.isPrivate) client.SetInputFocus(id, REVERT_TO_PARENT);
  }

  async placed(): Promise<void> {
    if (!this.display.isPrivate) await this.painted();
  }

  async picture(): Promise<Uint8Array> {
    await this.painted();
    const { client, composite } = this.display;
    const pixmap = client.AllocID();
    composite.NameWindowPixmap(this.id, pixmap);
    try {
      const { width, height } = await request<{ width: number; height: number }>((done) =>
        client.GetGeometry(pixmap, done),
      ).catch(() => {
        throw new Error('The window cannot be captured while it is minimized or on another workspace.');
      });
      const { depth, data } = await request<{ depth: number; data: Buffer }>((done) =>
        client.GetImage(Z_PIXMAP, pixmap, 0, 0, width, height, ALL_PLANES, done),
      );
      if (TRUE_COLOR_DEPTHS.includes(depth)) return pngFromBgrx(data, width, height);
      throw new Error(`Capture needs a 24-bit display, and this has ${depth}. Unset DISPLAY to use a private Xvfb.`);
    } finally {
      client.FreePixmap(pixmap);
    }
  }

  /** On a loaded machine a host can be quiet for long in the middle of a frame, so it must be asleep as well. */
  private async painted(): Promise<void> {
    const { client, damage } = this.display;
    const start = performance.now();
    let quietSince = start;
    let idleLooks = 0;
    while (performance.now() - start < PAINT_PATIENCE_MS) {
      const lookedAt = performance.now();
      idleLooks = this.scope.owner.pids()?.some(isBusy) ? 0 : idleLooks + 1;
      await this.scope.wait(client.sync());
      if (this.damaged) {
        this.damaged = false;
        damage.Subtract(this.damageId, 0, 0);
        quietSince = performance.now();
      }
      if (idleLooks >= IDLE_LOOKS && lookedAt - quietSince >= PAINT_QUIET_MS) return;
      await sleep(LOOK_MS);
    }
  }
}
