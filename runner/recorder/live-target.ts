import { readFileSync, statSync } from 'node:fs';
import { encodeGesture } from '../../shared/recording/gestures.ts';
import type { Gesture } from '../../shared/recording/model.ts';
import { conceal, substitute } from '../../shared/recording/secrets.ts';
import type { Scenario, Step } from '../../shared/scenario/model.ts';
import { applyMasks } from '../../shared/screen/mask.ts';
import { Scrubber, type Volatile } from '../../shared/screen/scrub.ts';
import type { Snapshot } from '../../shared/screen/snapshot.ts';
import type { EventBodies } from '../../shared/trace/events.ts';
import { UsageError } from '../errors.ts';
import type { LoadedScenario } from '../project/load.ts';
import { ScenarioRun } from '../run/scenario-run.ts';
import type { Session } from '../session/session.ts';
import { type StepContext, settleOrGoOn } from '../steps/context.ts';
import { performStep } from '../steps/perform.ts';

export interface TargetListeners {
  onOutput(): void;
  /** The screen or its size has changed, or the program has ended. */
  onChange(): void;
}

/** By now a program has answered an input, if it is going to do so promptly. */
const ANSWER_MS = 250;
/** Larger files make a scenario unreadable. */
const MAX_QUOTED_BYTES = 2048;

/** The program that a person is using. Nothing of it is written to disk, since any input may turn out to be a secret. */
export class LiveTarget {
  readonly session: Session;
  private lastInput = performance.now();
  private concealed: { from: Snapshot; screen: Snapshot } | undefined;

  /** A real window takes no input from a person, so a native scenario is recorded without one. */
  static async start(
    loaded: LoadedScenario,
    secrets: ReadonlyMap<string, string>,
    listeners: TargetListeners,
    signal: AbortSignal,
  ): Promise<LiveTarget> {
    const scenario: Scenario = { ...loaded.scenario, presentation: 'pty', golden: undefined };
    const plan = { loaded: { ...loaded, scenario }, folder: '', batch: '', variables: variablesWith(secrets) };
    const observer = {
      onOutput: listeners.onOutput,
      onEvents: listeners.onChange,
    };
    const run = await ScenarioRun.start(plan, { observer, signal, unrecorded: true });
    if (run.context) return new LiveTarget(run, run.context, secrets);
    await run.discard();
    throw new UsageError([run.failure?.message, run.failure?.hint].filter(Boolean).join('. '));
  }

  private constructor(
    private readonly run: ScenarioRun,
    private context: StepContext,
    private readonly secrets: ReadonlyMap<string, string>,
  ) {
    this.session = context.session;
  }

  /** Returns why a step failed, if one did. */
  async replay(steps: Step[]): Promise<string | undefined> {
    for (const [index, step] of steps.entries())
      if (!(await this.run.step(step))) return `step ${index + 1} failed: ${this.run.failure?.message}`;
    return undefined;
  }

  /** Takes over the masks and roles that have been added since the start. */
  judgeBy({ masks, roles }: Scenario): void {
    this.context = { ...this.context, scenario: { ...this.context.scenario, masks, roles } };
    this.concealed = undefined;
  }

  get volatile(): Volatile {
    return this.run.trace.run.header;
  }

  get scrubber(): Scrubber {
    return new Scrubber(this.volatile, [...this.secrets.values()]);
  }

  /** The screen without what no step may rely on. */
  get screen(): Snapshot {
    const from = this.session.emulator.frame();
    if (this.concealed?.from !== from)
      this.concealed = { from, screen: applyMasks(conceal(from, this.scrubber), this.context.scenario.masks) };
    return this.concealed.screen;
  }

  /** Echo off in line mode is how programs ask for a password. */
  get hidesInput(): boolean {
    const mode = this.session.exit ? undefined : this.session.pty.lineMode();
    return mode?.canonical === true && !mode.echo;
  }

  hasCaughtUp(): boolean {
    if (this.session.exit || performance.now() - this.lastInput > ANSWER_MS) return true;
    const { look, fresh } = this.session.look();
    return fresh && look?.reader !== undefined && !look.busy && this.session.pty.hasUnreadInput() !== true;
  }

  /** A program that has not asked for the mouse gets no clicks. */
  canGet(gesture: Gesture): boolean {
    return gesture.type === 'resize' || Boolean(encodeGesture(gesture, this.session.emulator.modes())?.length);
  }

  send(gesture: Gesture): void {
    if (gesture.type === 'resize') this.session.resize(gesture);
    else this.session.write(encodeGesture(gesture, this.session.emulator.modes()) ?? new Uint8Array());
    this.lastInput = performance.now();
  }

  settle(): Promise<void> {
    return settleOrGoOn(this.context, {});
  }

  /** Throws the step's own failure, if it does not hold now. */
  judge(step: Step): Promise<void> {
    return performStep(this.context, step);
  }

  /** A step with placeholders for this run's folders. */
  portable(step: Step): Step {
    const { path, home } = this.context.workspace;
    return substitute(substitute(step, path, '${{ workspace }}'), home, '${{ home }}');
  }

  /** Without hidden files, where editors keep their own state. */
  savedFiles(): EventBodies['file'][] {
    const isSaved = ({ path, state }: EventBodies['file']): boolean =>
      (state === 'created' || state === 'modified') && !/(^|\/)\./.test(path);
    return this.context.savedFiles.list().filter(isSaved);
  }

  /** A file's content, if it is text and short enough to quote. */
  quotable(path: string): string | undefined {
    try {
      const file = this.context.workspace.locate(path);
      const stats = statSync(file);
      if (!stats.isFile() || stats.size > MAX_QUOTED_BYTES) return undefined;
      const content = readFileSync(file, 'utf8');
      return /[\0\ufffd]/.test(content) ? undefined : content;
    } catch {
      return undefined;
    }
  }

  stop(): Promise<void> {
    return this.run.discard();
  }
}

/** Secrets reach a run in memory, never through a file or this process's environment. */
export function variablesWith(secrets: ReadonlyMap<string, string>): Record<string, string | undefined> {
  return { ...process.env, ...Object.fromEntries(secrets) };
}
