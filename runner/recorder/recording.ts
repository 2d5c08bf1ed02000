import { keyEventsOf } from '../../shared/recording/gestures.ts';
import type { Draft, RecordedStep } from '../../shared/recording/model.ts';
import { printStep } from '../../shared/recording/print.ts';
import type { RecorderState } from '../../shared/recording/protocol.ts';
import { typedText } from '../../shared/recording/secrets.ts';
import { draftSource } from '../../shared/recording/source.ts';
import type { Scenario, Step } from '../../shared/scenario/model.ts';
import { environmentPlaceholder } from '../../shared/scenario/placeholders.ts';
import { errorMessage } from '../errors.ts';
import { portablePath } from '../paths.ts';
import type { LoadedScenario } from '../project/load.ts';
import type { Project } from '../project/project.ts';
import { Drafts } from './drafts.ts';
import { loadValid } from './setup.ts';

/** A draft with the secrets that it leaves out. It is always a valid scenario, and `persist` makes it outlive a crash. */
export class Recording {
  /** In memory only. */
  readonly secrets = new Map<string, string>();
  /** The draft's source by itself. */
  readonly base: Scenario;
  private readonly drafts: Drafts;
  private persisted = '';

  constructor(
    readonly project: Project,
    public draft: Draft,
  ) {
    this.base = loadValid(project, draft.file, draft.source).scenario;
    this.drafts = new Drafts(project);
    for (const name of this.secretNames()) {
      const value = process.env[name];
      if (value) this.secrets.set(name, value);
    }
  }

  private secretNames(): string[] {
    const wanted = Object.keys(this.load().placeholders).map(environmentPlaceholder);
    return wanted.flatMap((placeholder) => (placeholder?.secret ? placeholder.variable : []));
  }

  /** Those that the person has to give before the steps can be replayed. */
  missingSecrets(): string[] {
    return this.secretNames().filter((name) => !this.secrets.get(name));
  }

  load(draft = this.draft): LoadedScenario {
    return loadValid(this.project, draft.file, draftSource(draft, this.base.masks));
  }

  /** Throws, and changes nothing, if the scenario would no longer be valid. */
  change(changes: Partial<Draft>): Scenario {
    const draft = { ...this.draft, ...changes };
    const { scenario } = this.load(draft);
    this.draft = draft;
    return scenario;
  }

  /** Throws if the scenario would not be valid with one more step. */
  admit(step: Step): void {
    this.load({ ...this.draft, steps: [...this.draft.steps, { id: 0, step }] });
  }

  /** For steps that are valid by the way they were made. */
  setSteps(steps: RecordedStep[]): void {
    this.draft = { ...this.draft, steps };
  }

  rewind(keep = this.draft.steps.length, after = this.draft.after): void {
    this.change({ steps: this.draft.steps.slice(0, keep), after: Math.min(after, this.base.steps.length) });
  }

  /** The steps that lead to where recording goes on. */
  get stepsSoFar(): Step[] {
    return [...this.base.steps.slice(0, this.draft.after), ...this.draft.steps.map(({ step }) => step)];
  }

  /** Says why the draft could not be written, if it could not. Recording goes on all the same. */
  persist(): string | undefined {
    const { draft } = this;
    const content = JSON.stringify(draft);
    // A recording that has only begun must not take the place of an earlier draft.
    if (content === this.persisted || (!this.persisted && draft.steps.length === 0)) return undefined;
    try {
      this.drafts.keep(draft);
      this.persisted = content;
      return undefined;
    } catch (error) {
      return errorMessage(error);
    }
  }

  forget(): void {
    this.drafts.remove(this.draft.file);
  }

  describe(): Pick<
    RecorderState,
    | 'file'
    | 'argv'
    | 'profile'
    | 'earlier'
    | 'later'
    | 'steps'
    | 'masks'
    | 'roles'
    | 'secrets'
    | 'keyEvents'
    | 'maxKeyEvents'
  > {
    const { file, after, replaceRest, steps, masks, roles } = this.draft;
    const { argv, profile, maxKeyEvents } = this.base;
    const later = replaceRest ? [] : this.base.steps.slice(after);
    const valueFor = (name: string): string => this.secrets.get(environmentPlaceholder(name)?.variable ?? '') ?? '';
    return {
      ...{ argv, profile, maxKeyEvents, masks, roles },
      file: portablePath(this.project.root, file),
      earlier: this.base.steps.slice(0, after).map(printStep),
      later: later.map(printStep),
      steps: steps.map(({ id, step, inferred = false }) => ({
        id,
        inferred,
        text: printStep(step),
        typed: Boolean(typedText(step)),
      })),
      secrets: [...this.secrets.keys()],
      keyEvents: [...this.stepsSoFar, ...later].reduce((sum, step) => sum + keyEventsOf(step, valueFor), 0),
    };
  }
}
