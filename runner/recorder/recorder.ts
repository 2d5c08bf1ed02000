import { gestureStep } from '../../shared/recording/gestures.ts';
import type { RecorderCommand, RecorderState } from '../../shared/recording/protocol.ts';
import type { Emulator } from '../../shared/screen/emulator.ts';
import { describeExit } from '../../shared/trace/run.ts';
import { applyEdit } from './edits.ts';
import { LiveTarget, variablesWith } from './live-target.ts';
import type { Recording } from './recording.ts';
import { runSaved, saveConflict, writeScenario } from './save.ts';
import { loadValid } from './setup.ts';
import { Take, type Witness } from './take.ts';
import { Verifier } from './verifier.ts';

export interface RecorderListeners {
  onState(state: RecorderState): void;
  /** Look at the emulator again, once this turn of the event loop is over. */
  onScreen(): void;
}

/** The steps and the draft follow this far behind, so that showing them does not compete with each key's echo. */
const PUBLISH_MS = 150;

type Outcome = Pick<
  RecorderState,
  'phase' | 'missingSecrets' | 'outOfStep' | 'progress' | 'verification' | 'conflict' | 'saved'
>;

/** Records one scenario, verifies it and saves it. The app and `ttyproof record` are two faces of this. */
export class Recorder {
  private status: Outcome = { phase: 'starting' };
  private target: LiveTarget | undefined;
  private take: Take | undefined;
  private witness: Witness | undefined;
  private verifier: Verifier | undefined;
  private files: string[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private publishTimer: NodeJS.Timeout | undefined;
  private readonly closer = new AbortController();

  /** Nothing runs until the command `restart`. Always call `close`. */
  constructor(
    private readonly recording: Recording,
    private readonly listeners: RecorderListeners,
  ) {}

  /** The screen that a replay will see too. It alone answers the program's queries. */
  get emulator(): Emulator | undefined {
    return this.target?.session.emulator;
  }

  /** Carries out commands in order. It rejects with a message for the person, and then nothing has changed. */
  command(command: RecorderCommand): Promise<void> {
    const done = this.queue.then(() => this.closer.signal.throwIfAborted()).then(() => this.perform(command));
    // A secret leaves the draft at once, and keys are published in batches.
    const settled = done.finally(() => (command.type === 'key' ? this.publishSoon() : this.publish()));
    this.queue = settled.catch(() => {});
    return settled;
  }

  /** The draft stays, unless the scenario was saved. */
  async close(): Promise<void> {
    this.publish();
    this.closer.abort(new Error('the recording was closed'));
    await this.queue;
    await this.stopTarget();
  }

  private async perform(command: RecorderCommand): Promise<void> {
    const { recording, take } = this;
    if (this.status.phase === 'saved') throw new Error('the scenario is saved');
    if (command.type === 'restart') return this.restart(command);
    if (command.type === 'verify') return this.verify(command.replaceRest);
    if (command.type === 'save') return this.save(command.overwrite);
    if (command.type === 'choose') return this.review((verifier) => verifier.choose(command.label, command.accepted));
    if (!take) throw new Error('the program is not running');
    try {
      switch (command.type) {
        case 'key':
        case 'paste':
        case 'click':
        case 'scroll':
          return take.input(command);
        case 'resize':
          recording.admit(gestureStep(command));
          return take.input(command);
        case 'assert-text':
        case 'assert-cursor':
        case 'assert-running':
        case 'assert-file':
          return await take.assert(command, recording);
        case 'capture':
          recording.admit({ action: 'capture', name: command.name });
          return await take.capture(command.name);
        case 'find-files':
          this.files = take.target.savedFiles().map(({ path }) => path);
          return;
        case 'hide-typing':
          take.hideTyping = command.hidden;
          return;
        default:
          if (applyEdit(command, recording, take)) this.status.outOfStep = 'an input step was changed';
      }
    } finally {
      recording.setSteps(take.transcriber.steps);
    }
  }

  private async restart({ keep, after, secrets = {} }: Extract<RecorderCommand, { type: 'restart' }>): Promise<void> {
    const { recording, listeners } = this;
    await this.stopTarget();
    recording.rewind(keep, after);
    for (const [name, value] of Object.entries(secrets)) recording.secrets.set(name, value);
    const missingSecrets = recording.missingSecrets();
    if (missingSecrets.length > 0) return this.update({ phase: 'starting', missingSecrets });
    const loaded = recording.load();
    this.witness = undefined;
    this.update({ phase: 'starting' });
    const watchers = { onOutput: listeners.onScreen, onChange: () => this.noteChange() };
    const target = await LiveTarget.start(loaded, recording.secrets, watchers, this.closer.signal);
    this.target = target;
    listeners.onScreen();
    const steps = recording.stepsSoFar;
    const outOfStep = await target.replay(steps);
    this.take = new Take(target, loaded.scenario, recording.draft.steps, recording.secrets, steps.at(-1));
    this.status = { phase: 'recording', outOfStep };
  }

  private async stopTarget(): Promise<void> {
    const { target } = this;
    [this.target, this.take] = [undefined, undefined];
    await target?.stop();
  }

  private async verify(replaceRest = this.recording.draft.replaceRest): Promise<void> {
    const { recording, take } = this;
    if (take) {
      const witness = await take.conclude();
      this.witness = this.status.outOfStep ? undefined : witness;
      recording.setSteps(take.transcriber.steps);
    }
    recording.change({ replaceRest });
    await this.stopTarget();
    this.verifier = new Verifier(recording.project, recording.draft, recording.base, this.witness, {
      variables: variablesWith(recording.secrets),
      signal: this.closer.signal,
      onProgress: (progress) => this.update({ ...this.status, progress }),
    });
    await this.review((verifier) => verifier.verify());
  }

  private async review(work: (verifier: Verifier) => ReturnType<Verifier['verify']>): Promise<void> {
    const { verifier, recording } = this;
    if (!verifier || this.take) throw new Error('verify the recording first');
    this.update({ phase: 'verifying', verification: this.status.verification });
    // If it throws, no earlier result may pass for that of the present file.
    const reviewing: Outcome = { phase: 'reviewing' };
    try {
      reviewing.verification = await work(verifier);
      reviewing.conflict = saveConflict(recording.project, recording.draft);
    } finally {
      this.status = reviewing;
    }
  }

  private async save(overwrite: boolean): Promise<void> {
    const { recording, verifier, status } = this;
    const { project, draft } = recording;
    const { verification } = status;
    if (!verifier || !verification?.passed) throw new Error('only a recording whose replays passed can be saved');
    status.conflict = saveConflict(project, draft);
    if (status.conflict && !overwrite) throw new Error(status.conflict);
    const loaded = loadValid(project, draft.file, verification.source);
    const created = writeScenario(draft, loaded, verifier.goldens);
    const options = { variables: variablesWith(recording.secrets), signal: this.closer.signal };
    recording.forget();
    this.status = { phase: 'saved', verification, saved: await runSaved(loaded, created, options) };
  }

  private update(status: Outcome): void {
    this.status = status;
    this.publish();
  }

  private noteChange(): void {
    this.listeners.onScreen();
    this.take?.observe();
    this.publishSoon();
  }

  private publishSoon(): void {
    this.publishTimer ??= setTimeout(() => this.publish(), PUBLISH_MS).unref();
  }

  private publish(): void {
    clearTimeout(this.publishTimer);
    this.publishTimer = undefined;
    if (this.closer.signal.aborted) return;
    const { recording, take, emulator } = this;
    take?.observe();
    if (take) recording.setSteps(take.transcriber.steps);
    const exit = take?.target.session.exit;
    const { cols, rows } = emulator?.terminal ?? recording.base.viewport;
    this.listeners.onState({
      ...recording.describe(),
      ...this.status,
      size: { cols, rows },
      resizable: recording.base.presentation === 'pty',
      hidden: take?.hidden ?? false,
      mouse: emulator !== undefined && emulator.modes().mouseTracking !== 'none',
      exit: exit && describeExit(exit),
      files: this.files,
      draftProblem: this.status.phase === 'saved' ? undefined : recording.persist(),
    });
  }
}
