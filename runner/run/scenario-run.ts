import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { VIDEO_FILE } from '../../shared/artifacts/names.ts';
import type { Step } from '../../shared/scenario/model.ts';
import { Scrubber } from '../../shared/screen/scrub.ts';
import { blankScreen } from '../../shared/screen/snapshot.ts';
import { quote } from '../../shared/text.ts';
import type { Problem } from '../../shared/trace/events.ts';
import { BlockedError, errorMessage } from '../errors.ts';
import { Owner } from '../process/owner.ts';
import { Failure } from '../session/failure.ts';
import { type StepContext, settleForCapture } from '../steps/context.ts';
import { performStep } from '../steps/perform.ts';
import { prepareRunFolder } from '../store/run-folder.ts';
import { StreamArtifacts } from '../store/stream-artifacts.ts';
import { TraceWriter } from '../store/trace-writer.ts';
import { reservePort } from '../workspace/port.ts';
import { SavedFiles } from '../workspace/saved-files.ts';
import { Workspace } from '../workspace/workspace.ts';
import { Captures } from './captures.ts';
import { conclude, storageProblem } from './conclude.ts';
import { stepInfo, traceHeader } from './header.ts';
import { launch, type Started } from './launch.ts';
import { type RunObserver, type RunPlan, type RunResult, unrunResult } from './plan.ts';
import { budgetProblem, crashProblem, newlineProblem } from './policy.ts';
import { Variables } from './variables.ts';

export interface RunOptions {
  observer?: RunObserver;
  /** Interrupts the run. It still leaves its evidence, and fails. */
  signal?: AbortSignal;
  /** Writes no trace and no output, for a target that a person may type secrets into. End it with `discard`. */
  unrecorded?: boolean;
}

/** What node-pty's child writes if the file that it found cannot be run after all. */
const EXEC_FAILURE = /^execvp\(3\) failed\.: (.*)\r\n$/;

/** One run, from its workspace to its verdict. Steps come one at a time, from a file or from code. */
export class ScenarioRun {
  readonly trace: TraceWriter;
  /** Present once the target has started. */
  context: StepContext | undefined;
  /** What ended the steps, if anything has. */
  failure: Problem | undefined;
  private readonly started: Started = {};
  private readonly stopper = new AbortController();
  private readonly workspace: Workspace;
  private readonly variables: Variables;
  private readonly scrubber: Scrubber;
  private readonly savedFiles: SavedFiles;
  private readonly captures: Captures;
  private readonly stream: StreamArtifacts;
  private blocked = false;
  private storageError: unknown;
  private stepCount = 0;
  private finishing: Promise<RunResult> | undefined;

  /** Throws only if the run can leave no evidence. Any other trouble is in `failure`. Always call `finish`. */
  static async start(plan: RunPlan, options: RunOptions = {}): Promise<ScenarioRun> {
    const reservation = plan.loaded.placeholders.port && (await reservePort());
    const owner = new Owner();
    const release = async (): Promise<void> => {
      await owner.dispose();
      reservation?.release();
    };
    try {
      const run = new ScenarioRun(plan, options, owner, release, reservation?.port);
      await run.attempt(() => run.launch());
      return run;
    } catch (error) {
      await release();
      throw error;
    }
  }

  private constructor(
    private readonly plan: RunPlan,
    private readonly options: RunOptions,
    private readonly owner: Owner,
    private readonly release: () => Promise<void>,
    port: number | undefined,
  ) {
    const folder = options.unrecorded ? undefined : plan.folder;
    if (folder !== undefined) prepareRunFolder(folder);
    this.workspace = new Workspace(owner.tempFolder());
    this.variables = new Variables(plan, this.workspace, port);
    const { secrets, secretTexts } = this.variables;
    const volatile = { tempFolder: this.workspace.tempFolder, port };
    this.scrubber = new Scrubber(volatile, secretTexts);
    // Stored screens are scrubbed, so the masks that apply to them must be too.
    const masks = this.variables.expand(plan.loaded.scenario.masks, (value) => this.scrubber.text(value));
    const header = { ...traceHeader(plan, volatile, [...secrets.keys()], this.scrubber.redact), masks };
    this.trace = new TraceWriter(folder, header, secretTexts, {
      onEvents: (events) => options.observer?.onEvents?.(plan, events),
      onStored: () => this.stream.keepUp(),
      onError: (error) => {
        this.storageError = error;
        this.abort(storageProblem(error));
      },
    });
    this.stream = new StreamArtifacts(plan.folder, this.trace);
    this.savedFiles = new SavedFiles(this.workspace, this.scrubber);
    this.captures = new Captures(this.trace, this.scrubber, plan.folder);
    options.observer?.onStart?.(plan, header);
    options.signal?.addEventListener('abort', this.interrupt);
    if (options.signal?.aborted) this.interrupt();
  }

  private readonly interrupt = (): void => this.abort({ kind: 'interrupted', message: 'the run was interrupted' });

  /** Fails the run from outside its steps, and ends the step that is under way. */
  abort(problem: Problem): void {
    this.stopper.abort(new Failure(problem.message, problem));
  }

  private async launch(): Promise<void> {
    const { plan, owner, stopper, started, trace, workspace, scrubber, savedFiles } = this;
    const { description, steps, ...rest } = plan.loaded.scenario;
    const scenario = { ...this.variables.expand(rest), steps };
    const capture = (name: string) =>
      this.captures.take('step', name, (this.context as StepContext).session, started.window);
    const observer = this.options.observer ?? {};
    this.context = await launch({
      plan,
      owner,
      stopper,
      started,
      observer,
      scenario,
      trace,
      workspace,
      scrubber,
      savedFiles,
      capture,
    });
  }

  /** Does some of the run's work, and keeps the first reason for which any of it failed. */
  private async attempt(work: () => Promise<void> | void, step?: number): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      this.blocked ||= error instanceof BlockedError;
      const problem: Problem =
        error instanceof Failure
          ? error.problem
          : { kind: this.blocked ? 'native' : 'error', message: errorMessage(error) };
      this.failure ??= { step, ...problem };
      return false;
    }
  }

  /** Performs the next step, unless the run has failed. True if it passed. */
  async step(step: Step): Promise<boolean> {
    const { context, trace, stopper } = this;
    if (!context || this.failure || this.finishing) return false;
    const index = this.stepCount++;
    trace.add('step-start', { index, ...stepInfo(step, this.scrubber.redact) });
    const passed = await this.attempt(async () => {
      stopper.signal.throwIfAborted();
      const expanded = this.variables.expand(step);
      if (['text', 'regex', 'contains'].some((key) => Reflect.get(expanded, key) === ''))
        throw new Failure("this step's text is empty once its placeholders are filled in");
      await performStep(context, expanded);
    }, index);
    trace.add('step-end', { index, passed });
    return passed;
  }

  /** Judges the final screen, stops everything, and writes the evidence. */
  finish(): Promise<RunResult> {
    this.finishing ??= this.windDown();
    return this.finishing;
  }

  /** Stops everything, with no verdict and no artifacts. */
  async discard(): Promise<void> {
    this.interrupt();
    await this.stopPrograms();
    await this.attempt(this.release);
    this.trace.close();
  }

  private async stopPrograms(): Promise<void> {
    const { session, helpers } = this.started;
    this.options.signal?.removeEventListener('abort', this.interrupt);
    await this.attempt(() => session?.stop());
    await this.attempt(() => helpers?.dispose());
    session?.emulator.dispose();
  }

  private async windDown(): Promise<RunResult> {
    const { plan, trace, scrubber, captures, context, stopper } = this;
    const { session, window } = this.started;
    if (context && !this.failure) await this.attempt(() => settleForCapture(context, {}));
    if (session?.lastFullScreen) captures.keep('last-fullscreen', session.lastFullScreen);
    if (session) await this.attempt(() => captures.take('final', 'final', session, window));
    else captures.keep('final', blankScreen(plan.loaded.scenario.viewport));
    await this.attempt(() => stopper.signal.throwIfAborted());
    if (session) {
      await this.attempt(() => {
        for (const file of this.savedFiles.list()) trace.add('file', file);
      });
    }

    let video: true | undefined;
    const closeWindow = async (): Promise<void> => {
      const recording = await window?.close();
      if (!recording) return;
      // Any frame of it may show a secret.
      video = trace.run.header.secrets.length === 0 || undefined;
      if (video) copyFileSync(recording, join(plan.folder, VIDEO_FILE));
      rmSync(recording);
    };
    await this.stopPrograms();
    await this.attempt(closeWindow);
    // The workspace goes while the artifacts are written. If it cannot, that stays the watchdog's duty.
    const released = this.release().catch(() => {});
    // ConPTY redraws the target's output, so its line feeds say nothing about the target.
    const newlines = process.platform === 'win32' ? undefined : session?.newlines;
    trace.add('stream', { bareLf: newlines?.bareCount, video });

    const cause = this.execFailure() ?? this.failure;
    const skew = newlines?.violation && newlineProblem(trace, newlines.violation);
    const crash = cause ? undefined : crashProblem(trace.run);
    const problems = [cause, crash, skew, ...captures.problems, budgetProblem(trace.run)].filter(
      (problem) => problem !== undefined,
    );
    // Skewed or overflowing text is the likelier cause of a step that did not see what it expected.
    const explains = ({ kind, note }: Problem): number =>
      Number(cause?.kind === 'step' && !note && (kind === 'newlines' || kind === 'overflow'));
    problems.sort((a, b) => explains(b) - explains(a));
    return conclude({
      plan,
      trace,
      scrubber,
      captures,
      stream: this.stream,
      problems,
      blocked: this.blocked,
      storageError: () => this.storageError,
    }).finally(() => released);
  }

  private execFailure(): Problem | undefined {
    const { trace, plan } = this;
    const [, why] = (trace.run.exit?.code === 1 && EXEC_FAILURE.exec(Buffer.from(trace.read(0, 200)).toString())) || [];
    if (!why) return undefined;
    const message = `the program ${quote(plan.loaded.scenario.argv[0] ?? '')} could not be started: ${why}`;
    return {
      kind: 'start',
      message,
      hint: 'If it is a script, check that the interpreter on its #! line exists, and that the line does not end in CRLF.',
    };
  }
}

/** Makes one run of a scenario's own steps. It never throws. */
export async function runScenario(plan: RunPlan, options?: RunOptions): Promise<RunResult> {
  try {
    const run = await ScenarioRun.start(plan, options);
    for (const step of plan.loaded.scenario.steps) if (!(await run.step(step))) break;
    return await run.finish();
  } catch (error) {
    return unrunResult(plan.loaded, 'FAILED', storageProblem(error).message, plan.variant);
  }
}
