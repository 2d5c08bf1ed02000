import { agree, findMasks, rowMask } from '../../shared/recording/masks.ts';
import type { Draft, Proposal, Verification } from '../../shared/recording/model.ts';
import { printStep } from '../../shared/recording/print.ts';
import { propose, proposeGuards } from '../../shared/recording/proposals.ts';
import { draftSource } from '../../shared/recording/source.ts';
import type { Scenario } from '../../shared/scenario/model.ts';
import { describeDiff } from '../../shared/screen/compare.ts';
import { applyMasks, type Mask } from '../../shared/screen/mask.ts';
import { type Snapshot, screenRows } from '../../shared/screen/snapshot.ts';
import type { Problem } from '../../shared/trace/events.ts';
import { captureOfKind } from '../../shared/trace/run.ts';
import type { PendingChange } from '../golden/pending.ts';
import type { LoadedScenario } from '../project/load.ts';
import type { Project } from '../project/project.ts';
import { framesOf, type ReplayOptions, type Round, replay } from './replays.ts';
import { loadValid } from './setup.ts';
import type { Witness } from './take.ts';

/** Each repair costs a step's timeout, and a recording that needs more has gone another way altogether. */
const MAX_ROUNDS = 5;
/** A spinner and a progress bar or two. With more, it is the program that is busy. */
const MAX_RESTLESS_ROWS = 3;

function frameTitle(name: string): string {
  return name ? `capture "${name}"` : 'the final screen';
}

function difference(name: string, screens: Snapshot[], masks: Mask[]): string | undefined {
  const [first, ...others] = screens.map((screen) => applyMasks(screen, masks));
  const [sentence] = others.flatMap((other) => describeDiff(first as Snapshot, other));
  return agree(screens, masks) ? undefined : `${frameTitle(name)}, ${sentence}`;
}

/** Finds out what a recording needs in order to pass on every run, and proves that it then does. */
export class Verifier {
  /** What the replays that passed would make the goldens. */
  goldens: PendingChange[] = [];
  private readonly proposals: Proposal[] = [];
  private readonly repairs: string[] = [];

  /** `base` is the draft's source by itself. Repairs go into a copy of the draft, so a verification can be made again. */
  constructor(
    private readonly project: Project,
    private draft: Draft,
    private readonly base: Scenario,
    private readonly witness: Witness | undefined,
    private readonly options: ReplayOptions,
  ) {}

  async verify(): Promise<Verification> {
    const round = await this.replayUntilSteady('probe');
    if (round.failure) return this.conclude(round);
    this.offer(proposeGuards(round.runs, this.load().scenario, !this.draft.continues));
    this.offerFiles(round);
    return this.prove();
  }

  choose(label: string, accepted: boolean): Promise<Verification> {
    for (const proposal of this.proposals) if (proposal.label === label) proposal.accepted = accepted;
    return this.prove();
  }

  private async prove(): Promise<Verification> {
    return this.conclude(await this.replayUntilSteady('proof'));
  }

  private load(): LoadedScenario {
    const accepted = this.proposals.filter((proposal) => proposal.accepted);
    return loadValid(this.project, this.draft.file, draftSource(this.draft, this.base.masks, accepted));
  }

  private async replayUntilSteady(purpose: 'probe' | 'proof'): Promise<Round> {
    for (let left = MAX_ROUNDS - 1; ; left--) {
      const round = await replay(this.load(), purpose, this.options);
      if (left === 0) return round;
      // A probe's masks need no probe of their own: the proof comes next.
      const again = round.failure ? this.repair(round.failure) : this.offerMasks(round) && purpose === 'proof';
      if (!again) return round;
    }
  }

  /** True if any of them is new. */
  private offer(proposals: Proposal[]): boolean {
    const fresh = proposals.filter(({ label }) => !this.proposals.some((known) => known.label === label));
    this.proposals.push(...fresh);
    return fresh.length > 0;
  }

  private offerMasks({ runs }: Round): boolean {
    const { masks, golden } = this.load().scenario;
    if (!golden) return false;
    // A mask that was turned down must not come back in a wider form.
    const given = [...masks, ...this.proposals.flatMap(({ mask }) => mask ?? [])];
    const times = [...runs.map(({ header }) => new Date(header.startedAt)), new Date()];
    const found = findMasks([...framesOf(runs).values()], given, times);
    return this.offer(found.map(({ mask, reason }) => propose({ mask }, reason)));
  }

  private get endsTheScenario(): boolean {
    return this.draft.replaceRest || this.draft.after === this.base.steps.length;
  }

  private offerFiles({ runs }: Round): void {
    const isNews = ({ path, sha256 }: Witness['files'][number]): boolean =>
      runs.every(({ files }) => files.some((file) => file.path === path && file.sha256 === sha256 && !file.asserted));
    const files = this.endsTheScenario ? (this.witness?.files.filter(isNews) ?? []) : [];
    this.offer(files.map(({ step }) => propose({ step }, 'the program saved this file, the same in every replay')));
  }

  /** True if the next replay may do better. */
  private repair({ step = -1, expected, rows = [] }: Problem): boolean {
    if (expected === 'a stable screen' && rows.length <= MAX_RESTLESS_ROWS)
      return this.offer(rows.map((row) => propose({ mask: rowMask(row) }, 'this row never stops changing')));
    const failed = this.draft.steps[step - this.draft.after];
    if (!failed?.inferred || failed.step.action !== 'waitForText') return false;
    this.repairs.push(`${printStep(failed.step)} did not appear in every replay, and became waitForStable`);
    const steps = this.draft.steps.map((entry) =>
      entry === failed ? { ...entry, step: { action: 'waitForStable' as const } } : entry,
    );
    this.draft = { ...this.draft, steps };
    return true;
  }

  private conclude({ runs, failure: stepFailure, goldens }: Round): Verification {
    const { source, scenario } = this.load();
    const frames = stepFailure ? [] : [...framesOf(runs)];
    const [unsteady] = frames.flatMap(([name, screens]) => difference(name, screens, scenario.masks) ?? []);
    const failure: Problem | undefined =
      stepFailure ??
      (unsteady && scenario.golden
        ? {
            kind: 'golden',
            message: `the replays differ from each other in ${unsteady}`,
            hint: 'Mask what varies, or wait for the text that shows that the program is done.',
          }
        : undefined);
    const surprises = frames.flatMap(([name, screens]) => {
      const seen = name || this.endsTheScenario ? this.witness?.screens.get(name) : undefined;
      return (seen && !unsteady && difference(name, [seen, ...screens], scenario.masks)) || [];
    });
    const last = runs.at(-1);
    const shown = [last && stepFailure && captureOfKind(last, 'failure'), ...(last?.captures.toReversed() ?? [])];
    const { after, steps } = this.draft;
    const failed = failure?.step;
    const isLater = (index: number): boolean => !this.endsTheScenario && index >= after + steps.length;
    this.goldens = goldens;
    return {
      passed: !failure,
      replays: runs.map((run) => ({ passed: !stepFailure || run !== last, durationMs: Math.round(run.duration) })),
      source,
      proposals: this.proposals.map((proposal) => ({ ...proposal })),
      repairs: [...this.repairs],
      surprises,
      failure,
      failedAt: failed === undefined ? undefined : { line: scenario.steps[failed]?.line, later: isLater(failed) },
      screen: shown.find((capture) => capture && screenRows(capture.screen).some(Boolean))?.screen,
    };
  }
}
