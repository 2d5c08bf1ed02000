import type { Key } from '../keys/key.ts';
import type { Step } from '../scenario/model.ts';
import { escapePlaceholders } from '../scenario/placeholders.ts';
import { ScreenText } from '../screen/screen-text.ts';
import { type Snapshot, screenRows } from '../screen/snapshot.ts';
import { gestureStep, isInput, joinSteps } from './gestures.ts';
import type { Gesture, RecordedStep } from './model.ts';
import { editLine, purge, secretName, secretPlaceholder, typedText } from './secrets.ts';
import { isEchoed, textStep, typedCharacter, typingSteps } from './typing.ts';
import { type Cause, WaitChooser } from './waits.ts';

/** After this long, a person has stopped to look, and what follows may depend on what they saw. */
const PAUSE_MS = 1000;

/** The terminal just before a gesture or an assertion. */
export interface Moment {
  /** With masks applied, and with secrets and temp paths concealed. */
  screen: Snapshot;
  time: number;
  /** The program had dealt with all earlier input. Otherwise the screen may be one that a replay skips. */
  caughtUp(): boolean;
  /** What is typed now is a secret. */
  hidden: boolean;
}

/** The last step, for as long as more input may extend it. */
type Open =
  | { kind: 'text'; text: string; lastKeyScreen: Snapshot }
  | { kind: 'secret'; name: string; text: string }
  | { kind: 'other' };

/** Turns gestures, and the screens that they were made on, into steps. */
export class Transcriber {
  steps: RecordedStep[];
  private readonly waits: WaitChooser;
  private cause: Cause;
  private open: Open | undefined;
  private nextId: number;

  /** `secrets` gains each one that is typed. `start` has the screen to begin from, and any step that led to it. */
  constructor(
    steps: RecordedStep[],
    readonly secrets: Map<string, string>,
    private readonly start: Cause & { step?: Step },
    defaultTimeout: number,
  ) {
    this.steps = [...steps];
    this.nextId = Math.max(0, ...steps.map(({ id }) => id)) + 1;
    this.cause = { ...start };
    this.waits = new WaitChooser(defaultTimeout);
  }

  observe(screen: Snapshot, time: number): void {
    this.waits.observe(screen, time, this.cause);
  }

  /** The same screen under other masks. What they change is no late answer of the program's. */
  reobserve(screen: Snapshot): void {
    this.observe(screen, this.cause.time);
  }

  input(gesture: Gesture, moment: Moment): void {
    const key = gesture.type === 'key' ? gesture.key : undefined;
    const character = key && typedCharacter(key);
    if (key && moment.hidden && editLine('', key) !== undefined) this.typeSecret(key, moment);
    else if (character !== undefined) this.type(character, moment);
    else this.act(gesture, moment);
    this.cause.time = moment.time;
    this.steps = purge(this.steps, this.open?.kind === 'secret' ? new Map() : this.secrets);
  }

  /** Adds a step that lets the screen settle by itself, such as an assertion. */
  check(step: Step, moment: Moment): void {
    this.catchUp(moment);
    this.add(step);
    this.steps = purge(this.steps, this.secrets);
  }

  /** Ends the last step, and waits for what it brought about. */
  catchUp(moment: Moment): void {
    const waits = this.waitsFor(moment);
    this.close(moment);
    for (const wait of waits) this.add(wait, true);
    const { typed = '' } = this.cause;
    const echoDue = new ScreenText(moment.screen.lines).text.includes(typed.trim()) ? undefined : typed;
    this.cause = { screen: moment.screen, time: moment.time, echoDue };
  }

  /** Changes the steps from outside. Further input starts a step of its own. */
  edit(change: (steps: RecordedStep[]) => RecordedStep[]): void {
    this.closeSecret();
    this.open = undefined;
    this.steps = purge(change(this.steps), this.secrets);
  }

  /** Makes what a step types a secret or, with `part`, that much of it. */
  markSecret(id: number, name: string, part?: string): void {
    const step = this.steps.find((entry) => entry.id === id)?.step;
    const typed = step && typedText(step);
    if (!step || !typed) throw new Error('only typed or pasted text can be a secret');
    const value = part || typed;
    if (!typed.includes(value)) throw new Error('the step does not type that text');
    if (!/^[A-Za-z_]\w*$/.test(name)) throw new Error('name it as an environment variable, such as API_TOKEN');
    if ((this.secrets.get(name) ?? value) !== value) throw new Error(`there already is another secret named ${name}`);
    this.secrets.set(name, value);
    const text = typed.split(value).map(escapePlaceholders).join(secretPlaceholder(name));
    const action = step.action === 'paste' ? 'paste' : 'sendText';
    this.edit((steps) => steps.map((entry) => (entry.id === id ? { id, step: { action, text } } : entry)));
  }

  private add(step: Step, inferred?: true): void {
    this.steps.push({ id: this.nextId++, step, ...(inferred && { inferred }) });
  }

  private replaceLast(step: Step): void {
    this.steps.push({ id: (this.steps.pop() as RecordedStep).id, step });
  }

  private waitsFor({ screen, time, caughtUp }: Moment): Step[] {
    this.observe(screen, time);
    return caughtUp() ? this.waits.choose(this.cause, screen) : [];
  }

  private begin(step: Step, open: Open, moment: Moment): void {
    this.catchUp(moment);
    const previous = this.steps.at(-1)?.step ?? this.start.step;
    if (!previous || isInput(previous)) this.add({ action: 'waitForStable' }, true);
    this.add(step);
    this.open = open;
  }

  private close({ screen, caughtUp }: Moment): void {
    const { open } = this;
    this.closeSecret();
    this.open = undefined;
    // A text that holds a secret has been rewritten, and stays in one piece.
    if (open?.kind !== 'text' || !caughtUp() || typedText((this.steps.at(-1) as RecordedStep).step) !== open.text)
      return;
    const [first, ...rest] = typingSteps(open.text, this.cause.screen, screen);
    this.replaceLast(first as Step);
    for (const step of rest) this.add(step);
  }

  private closeSecret(): void {
    if (this.open?.kind !== 'secret') return;
    const { name, text } = this.open;
    this.secrets.delete(name);
    // A prompt that asks again, to confirm, gets the same secret.
    const [known = name] = [...this.secrets].find(([, value]) => value === text) ?? [];
    if (text) {
      this.secrets.set(known, text);
      this.replaceLast({ action: 'sendText', text: secretPlaceholder(known) });
    } else this.steps.pop();
  }

  private typeSecret(key: Key, moment: Moment): void {
    if (this.open?.kind !== 'secret') {
      const name = secretName(screenRows(moment.screen)[moment.screen.cursor.row - 1] ?? '', this.secrets);
      this.begin({ action: 'sendText', text: secretPlaceholder(name) }, { kind: 'secret', name, text: '' }, moment);
    }
    const open = this.open as Extract<Open, { kind: 'secret' }>;
    open.text = editLine(open.text, key) ?? open.text;
    this.secrets.set(open.name, open.text);
  }

  private type(character: string, moment: Moment): void {
    const { open } = this;
    if (open?.kind === 'text' && !this.interrupts(open, moment)) {
      Object.assign(open, { text: open.text + character, lastKeyScreen: moment.screen });
      this.replaceLast(textStep(open.text));
      this.cause.typed = open.text;
    } else {
      this.begin(textStep(character), { kind: 'text', text: character, lastKeyScreen: moment.screen }, moment);
      this.cause.typed = character;
    }
  }

  /** Typing stays in one step while a list filters beside it, but not across a letter that opened something new. */
  private interrupts({ text, lastKeyScreen }: Extract<Open, { kind: 'text' }>, moment: Moment): boolean {
    if (isEchoed([...text].at(-1) as string, lastKeyScreen, moment.screen) && !this.paused(moment)) return false;
    return this.waitsFor(moment).length > 0;
  }

  private paused({ time }: Moment): boolean {
    return time - this.cause.time > PAUSE_MS;
  }

  private act(gesture: Gesture, moment: Moment): void {
    const step = gestureStep(gesture, moment.caughtUp() ? moment.screen : undefined);
    const joined = this.open?.kind === 'other' && joinSteps((this.steps.at(-1) as RecordedStep).step, step);
    if (joined && !(this.paused(moment) && this.waitsFor(moment).length > 0)) {
      this.replaceLast(joined);
      this.cause.screen = moment.screen;
    } else {
      this.begin(step, { kind: 'other' }, moment);
      if (gesture.type === 'paste') this.cause.typed = gesture.text;
    }
  }
}
