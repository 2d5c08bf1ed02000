import { dirname, resolve } from 'node:path';
import { UsageError } from '../../runner/errors.ts';
import { type Project, projectFinder } from '../../runner/project/project.ts';
import { Drafts } from '../../runner/recorder/drafts.ts';
import { Recorder } from '../../runner/recorder/recorder.ts';
import { Recording } from '../../runner/recorder/recording.ts';
import { saveConflict } from '../../runner/recorder/save.ts';
import { type Key, parseKey, textOfKey } from '../../shared/keys/key.ts';
import type { Draft } from '../../shared/recording/model.ts';
import type { RecorderState } from '../../shared/recording/protocol.ts';
import { count, showControls } from '../../shared/text.ts';
import { EXIT } from '../exit-codes.ts';
import { interruption } from '../interruption.ts';
import type { Call } from '../options.ts';
import { stdoutColors } from '../output/colors.ts';
import { print, shellPath, showPath } from '../output/print.ts';
import { requestedDraft } from '../record/draft.ts';
import { type Ending, LiveView } from '../record/live.ts';
import { askSecret, confirm, Interrupted } from '../record/questions.ts';
import { savedReport, verificationReport } from '../record/report.ts';

function prefixOf(call: Call): Key {
  const text = call.text('prefix') ?? 'Ctrl+]';
  const key = parseKey(text);
  if (!key || textOfKey(key))
    throw new UsageError(`--prefix takes a key that types nothing, such as Ctrl+g or F12, not "${text}"`);
  return key;
}

async function chooseDraft(
  requested: Draft | undefined,
  project: Project,
  file: string,
  signal: AbortSignal,
): Promise<Draft> {
  const unsaved = new Drafts(project).find(file);
  const question = `An unsaved recording of ${showPath(file)} has ${count(unsaved?.steps.length ?? 0, 'step')}. Go on with it?`;
  const draft = unsaved && (await confirm(question, true, signal)) ? unsaved : requested;
  if (!draft) throw new UsageError(`${showPath(file)} does not exist: name a program to record, after --`);
  return draft;
}

/** One recording in this terminal, from the program's start to the saved file. */
class Sitting {
  private readonly recorder: Recorder;
  private view: LiveView | undefined;
  private state!: RecorderState;

  constructor(
    private readonly call: Call,
    private readonly recording: Recording,
    private readonly signal: AbortSignal,
  ) {
    this.recorder = new Recorder(recording, {
      onScreen: () => this.view?.repaint(),
      onState: (state) => {
        if (state.progress && state.progress !== this.state.progress) print(stdoutColors().dim(state.progress));
        this.state = state;
        this.view?.show(state);
      },
    });
    signal.addEventListener('abort', () => void this.recorder.close());
  }

  async run(prefix: Key, overwrite: boolean): Promise<number> {
    try {
      if ((await this.use(prefix)) === 'left') throw new Interrupted();
      return await this.verifyAndSave(overwrite);
    } finally {
      await this.recorder.close();
    }
  }

  private async use(prefix: Key): Promise<Ending> {
    const { call, recorder, recording, signal } = this;
    const followsSize = !call.has('size') && recording.base.presentation === 'pty';
    try {
      return await new Promise<Ending>((onEnd, reject) => {
        this.view = new LiveView(recorder, { prefix, followsSize, onEnd });
        signal.addEventListener('abort', () => onEnd('left'));
        recorder.command({ type: 'restart' }).catch(reject);
      });
    } finally {
      this.view?.close();
      this.view = undefined;
    }
  }

  private async verifyAndSave(mayOverwrite: boolean): Promise<number> {
    const { call, recorder, recording, signal } = this;
    const { file } = recording.draft;
    await recorder.command({ type: 'verify' });
    const dropping = `The file's ${count(this.state.later.length, 'later step')} no longer pass. Drop them?`;
    if (this.state.verification?.failedAt?.later && (await confirm(dropping, false, signal)))
      await recorder.command({ type: 'verify', replaceRest: true });
    for (const { label, reason, accepted } of call.has('review') ? (this.state.verification?.proposals ?? []) : []) {
      const wanted = await confirm(showControls(`${label} (${reason})?`), accepted, signal);
      if (wanted !== accepted) await recorder.command({ type: 'choose', label, accepted: wanted });
    }
    const { verification, conflict } = this.state;
    if (verification) print(verificationReport(verification, stdoutColors()));
    const asks = call.has('review') || Boolean(verification?.surprises.length);
    const approved =
      verification?.passed &&
      (!asks || (await confirm('Save it?', true, signal))) &&
      (!conflict || mayOverwrite || (await confirm(`${showControls(conflict)}. Overwrite?`, false, signal)));
    if (approved) await recorder.command({ type: 'save', overwrite: conflict !== undefined });
    const { saved, secrets } = this.state;
    print(saved ? savedReport(file, saved, secrets) : notSaved(recording));
    return saved && !saved.failure ? EXIT.passed : EXIT.failed;
  }
}

function notSaved({ draft }: Recording): string {
  const resume = draft.steps.length > 0 ? ` To go on with the draft: ttyproof record ${shellPath(draft.file)}` : '';
  return `Nothing was saved.${resume}`;
}

export async function record(call: Call): Promise<number> {
  const [path, extra] = call.paths;
  if (path === undefined || extra !== undefined)
    throw new UsageError(
      'name one scenario file, and the program after --: ttyproof record app.scenario.yaml -- ./app',
    );
  const [file, prefix] = [resolve(path), prefixOf(call)];
  const project = projectFinder(process.cwd())(dirname(file));
  const requested = requestedDraft(call, project, file);
  if (!process.stdin.isTTY || !process.stdout.isTTY) throw new UsageError('record needs a terminal');
  const signal = interruption();
  let recording: Recording | undefined;
  try {
    const draft = await chooseDraft(requested, project, file, signal);
    const conflict = saveConflict(project, draft);
    // Asked first, so that nobody records in vain.
    if (conflict && !(await confirm(`${showControls(conflict)}. Overwrite?`, false, signal))) {
      print(`Nothing was changed. To add steps to it: ttyproof record ${shellPath(file)}`);
      return EXIT.failed;
    }
    recording = new Recording(project, draft);
    for (const name of recording.missingSecrets()) recording.secrets.set(name, await askSecret(name, signal));
    return await new Sitting(call, recording, signal).run(prefix, conflict !== undefined);
  } catch (error) {
    if (!(error instanceof Interrupted) && !signal.aborted) throw error;
    if (recording) print(notSaved(recording));
    return EXIT.interrupted;
  }
}
