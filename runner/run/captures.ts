import { framePath, WINDOW_FILE } from '../../shared/artifacts/names.ts';
import { ScreenText } from '../../shared/screen/screen-text.ts';
import type { Scrubber } from '../../shared/screen/scrub.ts';
import type { Position, Snapshot } from '../../shared/screen/snapshot.ts';
import type { EventOf, Problem } from '../../shared/trace/events.ts';
import { errorMessage } from '../errors.ts';
import type { NativeWindow, WindowPicture } from '../native/window.ts';
import { Failure } from '../session/failure.ts';
import type { Session } from '../session/session.ts';
import { maskWithinTime } from '../steps/pattern-guard.ts';
import type { TraceWriter } from '../store/trace-writer.ts';
import { writeArtifact } from '../store/write-artifacts.ts';
import { overflowProblem } from './policy.ts';

type Kind = EventOf<'capture'>['kind'];

/** After a full row, kitty reports the cell where the next character will go. The others stay on the last one. */
function sameCursor(theirs: Position, ours: Position, cols: number): boolean {
  if (ours.column === cols && theirs.row === ours.row + 1 && theirs.column === 1) return true;
  return theirs.row === ours.row && theirs.column === ours.column;
}

/** Takes a run's frames, with the real window's pixels where there is one, and checks each for overflow. */
export class Captures {
  /** What the frames showed to be wrong, or worth a note. */
  readonly problems: Problem[] = [];

  constructor(
    private readonly trace: TraceWriter,
    private readonly scrubber: Scrubber,
    private readonly folder: string,
  ) {}

  /** The runner's own frames give way to the names that a scenario uses. */
  private freeName(wanted: string): string {
    const { captures, steps } = this.trace.run;
    const taken = [
      ...captures.map(({ name }) => name),
      ...steps.filter(({ action }) => action === 'capture').map(({ summary }) => summary),
    ];
    return taken.some((name) => name.toLowerCase() === wanted) ? this.freeName(`${wanted}_`) : wanted;
  }

  /** Keeps a frame that is no longer on the screen, or never was. */
  keep(kind: Exclude<Kind, 'step'>, screen: Snapshot, png?: Uint8Array): void {
    this.add({ kind, name: this.freeName(kind) }, screen, png);
  }

  private add(frame: { kind: Kind; name: string }, screen: Snapshot, png?: Uint8Array, overflowOffset?: number): void {
    if (png) writeArtifact(this.folder, framePath(frame, WINDOW_FILE), png);
    this.trace.add('capture', { ...frame, screen: this.scrubber.screen(screen), window: png && true });
    const capture = this.trace.run.captures.at(-1) as EventOf<'capture'>;
    this.tryMasks(capture.screen);
    const problem = frame.kind === 'failure' ? undefined : overflowProblem(this.trace, capture, overflowOffset);
    // One overflow usually shows in every frame after it.
    if (problem && !this.problems.some(({ kind, note }) => kind === 'overflow' && note === problem.note))
      this.problems.push(problem);
  }

  /** Goldens and hashes apply the masks with no time limit. So masks that hang fail the run here, and are put aside. */
  private tryMasks(screen: Snapshot): void {
    const { header } = this.trace.run;
    try {
      maskWithinTime(screen, header.masks);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      header.masks = [];
      this.problems.push({ ...error.problem, kind: 'error' });
    }
  }

  /** Pixels cannot be redacted. */
  private unlessSecret(png: Uint8Array, screen: Snapshot, capture: string): Uint8Array | undefined {
    const { text } = new ScreenText(screen.lines);
    if (this.scrubber.redact(text) === text) return png;
    const message = `the screenshot of "${capture}" is not kept, because the window shows a secret`;
    this.problems.push({ kind: 'native', note: true, message, capture });
    return undefined;
  }

  /** Keeps the screen as it is now. */
  async take(kind: 'step' | 'final', name: string, session: Session, window?: NativeWindow): Promise<void> {
    const { emulator } = session;
    const { offset } = emulator;
    const screen = emulator.frame();
    const overflowOffset = emulator.overflowOffset(screen.lines.findIndex((line) => line.overflow) + 1);
    const frame = { kind, name: kind === 'step' ? name : this.freeName(name) };
    let picture: WindowPicture | undefined;
    try {
      picture = await window?.capture();
    } catch (error) {
      throw new Failure(errorMessage(error), { kind: 'native' });
    } finally {
      this.add(frame, screen, picture && this.unlessSecret(picture.png, screen, frame.name), overflowOffset);
    }
    const [theirs, ours] = [picture?.cursor, screen.cursor];
    if (theirs && offset === emulator.offset && !sameCursor(theirs, ours, screen.cols)) {
      const where = kind === 'step' ? `capture "${name}"` : 'the final screen';
      const message = `${window?.host} disagrees with our width model in ${where}: its cursor is at row ${theirs.row}, column ${theirs.column}, and ours at row ${ours.row}, column ${ours.column}`;
      this.problems.push({ kind: 'native', note: true, message, capture: frame.name, rows: [ours.row] });
    }
  }
}
