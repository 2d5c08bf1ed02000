import { keyForCharacter } from '../../shared/keys/key.ts';
import { gestureStep } from '../../shared/recording/gestures.ts';
import type { Gesture, RecordedStep } from '../../shared/recording/model.ts';
import { type Moment, Transcriber } from '../../shared/recording/transcriber.ts';
import type { Scenario, Step } from '../../shared/scenario/model.ts';
import { escapePlaceholders, mapStrings } from '../../shared/scenario/placeholders.ts';
import { MOBILE_RULE, outsideProfile } from '../../shared/scenario/profile.ts';
import { Scrubber } from '../../shared/screen/scrub.ts';
import { blankScreen, type Snapshot } from '../../shared/screen/snapshot.ts';
import { type Assertion, assertionStep, fileStep } from './assertions.ts';
import type { LiveTarget } from './live-target.ts';
import type { Recording } from './recording.ts';

/** What the person saw, to hold the replays against. */
export interface Witness {
  /** By the capture's name, and the final screen by the empty one. */
  screens: Map<string, Snapshot>;
  files: { step: Step; path: string; sha256?: string }[];
}

const MAX_PROPOSED_FILES = 5;

function survives(step: Step, scrubber: Scrubber): boolean {
  return JSON.stringify(mapStrings(step, (text) => scrubber.text(text))) === JSON.stringify(step);
}

/** One stretch of recording: from a start of the program to its end. */
export class Take {
  readonly transcriber: Transcriber;
  /** Up to the next Enter, whatever the terminal's mode. */
  hideTyping = false;
  private readonly captures = new Map<string, Snapshot>();
  private exitRecorded: boolean;

  /** `replayed` is the last step that the program has been through. */
  constructor(
    readonly target: LiveTarget,
    private readonly scenario: Scenario,
    steps: RecordedStep[],
    secrets: Map<string, string>,
    replayed: Step | undefined,
  ) {
    const screen = replayed ? target.screen : blankScreen(scenario.viewport);
    this.transcriber = new Transcriber(
      steps,
      secrets,
      { screen, time: performance.now(), step: replayed },
      scenario.timeout,
    );
    this.exitRecorded = target.session.exit !== undefined && replayed !== undefined;
  }

  get hidden(): boolean {
    return this.hideTyping || this.target.hidesInput;
  }

  private moment(known?: true): Moment {
    const { target, hidden } = this;
    // Looking at the program's threads takes milliseconds, which most letters of a word can do without.
    let answer: boolean | undefined = known;
    const caughtUp = (): boolean => {
      answer ??= target.hasCaughtUp();
      return answer;
    };
    return { caughtUp, hidden, screen: target.screen, time: performance.now() };
  }

  /** Takes over masks and roles that have changed. */
  judgeBy(scenario: Scenario): void {
    this.target.judgeBy(scenario);
    this.transcriber.reobserve(this.target.screen);
  }

  /** Notes what the program has done by itself. */
  observe(): void {
    const { exit } = this.target.session;
    this.transcriber.observe(this.target.screen, performance.now());
    if (!exit || this.exitRecorded) return;
    this.exitRecorded = true;
    this.transcriber.check({ action: 'assertProcessExited', ...exit }, this.moment());
  }

  /** Throws if the scenario could not replay it. The program then never gets it. */
  input(gesture: Gesture): void {
    const { target, scenario } = this;
    if (target.session.exit) return;
    const outside = outsideProfile(scenario.profile, gestureStep(gesture));
    if (outside) throw new Error(`Held back ${this.hidden ? 'a key' : outside}: ${MOBILE_RULE}`);
    if (gesture.type === 'paste' && this.hidden) {
      for (const character of gesture.text) this.input({ type: 'key', key: keyForCharacter(character) });
      return;
    }
    if (!target.canGet(gesture)) return;
    this.transcriber.input(gesture, this.moment());
    target.send(gesture);
    if (gesture.type === 'key' && gesture.key.name === 'Enter') this.hideTyping = false;
  }

  /** Throws if it does not hold, or would hold only in this run. */
  async assert(assertion: Assertion, recording: Recording): Promise<void> {
    const { target } = this;
    await target.settle();
    const literal = assertionStep(assertion, target, recording.load().scenario.roles);
    const step = target.portable(mapStrings(literal, escapePlaceholders));
    recording.admit(step);
    await target.judge(literal);
    if (!survives(step, new Scrubber(target.volatile)))
      throw new Error('that text has part of a temporary path or the port, which differ on every run');
    this.transcriber.check(step, this.moment(true));
  }

  async capture(name: string): Promise<void> {
    await this.target.settle();
    this.captures.set(name, this.target.session.emulator.frame());
    this.transcriber.check({ action: 'capture', name }, this.moment(true));
  }

  /** Writes down the last wait, and says what there was to see. */
  async conclude(): Promise<Witness> {
    const { target, transcriber } = this;
    await target.settle();
    this.observe();
    transcriber.catchUp(this.moment(true));
    transcriber.edit((steps) => steps.map((entry) => ({ ...entry, step: target.portable(entry.step) })));
    const { scrubber } = target;
    const frames = [...this.captures, ['', target.session.emulator.frame()] as const];
    const files = target
      .savedFiles()
      .slice(0, MAX_PROPOSED_FILES)
      .map(({ path, sha256 }) => {
        return { path, sha256, step: mapStrings(fileStep(target, path), escapePlaceholders) };
      });
    return {
      screens: new Map(frames.map(([name, screen]) => [name, scrubber.screen(screen)])),
      files: files.filter(({ step }) => survives(step, scrubber)),
    };
  }
}
