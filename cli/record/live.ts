import { errorMessage } from '../../runner/errors.ts';
import type { Recorder } from '../../runner/recorder/recorder.ts';
import type { InputEvent } from '../../shared/keys/decode.ts';
import { formatKey, type Key, plainKey, textOfKey } from '../../shared/keys/key.ts';
import { DEFAULT_MODES } from '../../shared/keys/modes.ts';
import type { RecorderCommand, RecorderState } from '../../shared/recording/protocol.ts';
import { editLine } from '../../shared/recording/secrets.ts';
import { cellSpans, type Line, lineCells } from '../../shared/screen/snapshot.ts';
import { menuBar, noticeBar, questionBar, statusBar } from './bar.ts';
import { MENU, type MenuItem } from './menu.ts';
import { availableSize, UserTerminal } from './terminal.ts';

export type Ending = 'finished' | 'left';

export interface LiveOptions {
  prefix: Key;
  /** A change of this terminal's size is a step. */
  followsSize: boolean;
  onEnd(ending: Ending): void;
}

type Dialog = 'menu' | { item: MenuItem; questions: string[]; answers: string[]; answer: string };

/** A flood of output is painted at about the rate of a display. */
const PAINT_MS = 8;
/** Dragging a window's corner goes through many sizes that nobody meant. */
const RESIZE_PAUSE_MS = 200;

/** The program in the person's terminal, with a bar below it and a menu behind the prefix key. */
export class LiveView {
  private readonly terminal = new UserTerminal(
    (event) => this.receive(event),
    () => this.resized(),
  );
  private state: RecorderState | undefined;
  private dialog: Dialog | undefined;
  private notice: string | undefined;
  private paintTimer: NodeJS.Timeout | undefined;
  private resizeTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly recorder: Recorder,
    private readonly options: LiveOptions,
  ) {}

  show(state: RecorderState): void {
    const { state: before } = this;
    const trouble = (one?: RecorderState): string | undefined => one?.outOfStep ?? one?.draftProblem;
    if (trouble(state) !== trouble(before)) this.notice = trouble(state);
    this.state = state;
    this.repaint();
    if (!state.exit || before?.exit) return;
    // If it was the replayed steps that ended it, the person has not had their turn yet.
    if (before?.phase === 'recording' || (before?.earlier.length === 0 && before.steps.length === 0))
      this.options.onEnd('finished');
    else
      this.notice = `The program ${state.exit} in the steps so far. Press ${formatKey(this.options.prefix)} for the menu.`;
  }

  repaint(): void {
    this.paintTimer ??= setTimeout(() => this.paint(), PAINT_MS);
  }

  close(): void {
    clearTimeout(this.paintTimer);
    clearTimeout(this.resizeTimer);
    this.state = undefined;
    this.terminal.restore();
  }

  private send(command: RecorderCommand): void {
    this.recorder.command(command).catch((error) => this.warn(error));
  }

  private warn(error: unknown): void {
    this.notice = errorMessage(error);
    this.repaint();
  }

  private resized(): void {
    this.repaint();
    clearTimeout(this.resizeTimer);
    if (this.options.followsSize)
      this.resizeTimer = setTimeout(() => this.send({ type: 'resize', ...availableSize() }), RESIZE_PAUSE_MS);
  }

  private receive(event: InputEvent): void {
    const { dialog, state } = this;
    if (event.type === 'key' || event.type === 'paste') this.notice = undefined;
    this.repaint();
    try {
      if (!dialog || !state) this.forward(event);
      else if (dialog !== 'menu') this.answer(dialog, event, state);
      else if (event.type === 'key') this.choose(event.key, state);
    } catch (error) {
      this.dialog = undefined;
      this.warn(error);
    }
  }

  private forward(event: InputEvent): void {
    if (event.type === 'key') {
      if (formatKey(event.key) === formatKey(this.options.prefix)) {
        this.dialog = 'menu';
        this.send({ type: 'find-files' });
      } else for (const key of this.keysOf(event)) this.send({ type: 'key', key });
    } else if (event.type === 'paste') this.send({ type: 'paste', text: event.text });
    else if (event.type === 'mouse-press' && this.isOnScreen(event.at))
      this.send({ type: 'click', button: event.button, at: event.at });
    else if (
      event.type === 'mouse-wheel' &&
      this.isOnScreen(event.at) &&
      (event.direction === 'up' || event.direction === 'down')
    )
      this.send({ type: 'scroll', direction: event.direction, at: event.at });
  }

  /** Under modifyOtherKeys a real Alt chord is spelled out, so this is Escape and a key that arrived together. */
  private keysOf({ key, bytes }: Extract<InputEvent, { type: 'key' }>): Key[] {
    const spellsAlt = this.recorder.emulator?.modes().modifyOtherKeys === 2;
    return spellsAlt && key.alt && bytes.length === 2 ? [plainKey('Escape'), { ...key, alt: false }] : [key];
  }

  private isOnScreen({ row, column }: { row: number; column: number }): boolean {
    return this.state !== undefined && row <= this.state.size.rows && column <= this.state.size.cols;
  }

  private choose(key: Key, state: RecorderState): void {
    const item = MENU.find((candidate) => candidate.key === textOfKey(key));
    const questions = item?.questions?.(state) ?? [];
    this.dialog = undefined;
    if (formatKey(key) === formatKey(this.options.prefix)) this.send({ type: 'key', key });
    else if (key.name === 'q' || key.name === 'x') this.options.onEnd(key.name === 'q' ? 'finished' : 'left');
    else if (item) this.ask(item, questions, [], state);
  }

  private ask(item: MenuItem, questions: string[], answers: string[], state: RecorderState): void {
    const next = questions[answers.length];
    this.dialog = next ? { item, questions, answers, answer: '' } : undefined;
    if (!next) this.send(item.command(answers, state));
  }

  private answer(dialog: Exclude<Dialog, 'menu'>, event: InputEvent, state: RecorderState): void {
    if (event.type === 'paste') dialog.answer += event.text.trim();
    if (event.type !== 'key') return;
    const name = formatKey(event.key);
    if (name === 'Escape' || name === 'Ctrl+c') this.dialog = undefined;
    else if (name === 'Enter') this.ask(dialog.item, dialog.questions, [...dialog.answers, dialog.answer], state);
    else dialog.answer = editLine(dialog.answer, event.key) ?? dialog.answer;
  }

  private bar(state: RecorderState, cols: number): { lines: Line[]; column?: number } {
    const { dialog, notice } = this;
    const prefix = formatKey(this.options.prefix);
    if (dialog === 'menu') {
      const endings = [
        { key: 'q', label: 'verify and save' },
        { key: 'x', label: 'leave, keep the draft' },
        { key: prefix, label: 'send it' },
      ];
      return { lines: menuBar([...MENU, ...endings], cols) };
    }
    if (!dialog) return { lines: notice ? noticeBar(notice, cols) : [statusBar(state, prefix, cols)] };
    const [line, column] = questionBar(dialog.questions[dialog.answers.length] ?? '', dialog.answer, cols);
    return { lines: [line], column };
  }

  private paint(): void {
    this.paintTimer = undefined;
    const { state } = this;
    if (!state) return;
    const { emulator } = this.recorder;
    const screen = emulator?.frame();
    const { cols, rows } = availableSize();
    const bar = this.bar(state, cols);
    // A program as tall as the terminal gets the last row too, for as long as the bar has nothing to say.
    const barLines = state.size.rows > rows && !this.dialog && !this.notice ? [] : bar.lines.slice(-rows - 1);
    const lines = Array.from({ length: rows + 1 - barLines.length }, (_, y): Line => {
      const line = screen?.lines[y] ?? { spans: [] };
      return state.size.cols > cols ? { spans: cellSpans(lineCells(line, cols)) } : line;
    });
    const own = bar.column === undefined ? undefined : { row: rows + 1, column: bar.column };
    const cursor = this.dialog || !screen?.cursor.visible ? own : screen.cursor;
    this.terminal.paint({ lines: [...lines, ...barLines], cursor }, emulator?.modes() ?? DEFAULT_MODES);
  }
}
