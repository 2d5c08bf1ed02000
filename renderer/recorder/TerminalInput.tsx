import { type KeyboardEvent, type MouseEvent, type PointerEvent, useEffect, useRef, type WheelEvent } from 'react';
import type { Gesture } from '../../shared/recording/model.ts';
import { keysOfText } from '../../shared/scenario/profile.ts';
import type { Position, Snapshot } from '../../shared/screen/snapshot.ts';
import { clamp } from '../../shared/sorted.ts';
import { keyOfEvent } from './dom-keys.ts';
import { textOf, wordAt } from './selection.ts';
import { attempt, focusTerminal, type Selection, TERMINAL_INPUT_ID, useRecorder, useRecording } from './store.ts';

const BUTTONS = ['left', 'middle', 'right'] as const;
/** A touchpad sends many small turns, and a wheel one of 100 pixels or more. */
const NOTCH_PIXELS = 40;
const DOUBLE_TAP_MS = 400;

export function send(gesture: Gesture): void {
  if (useRecorder.getState().selection) useRecorder.setState({ selection: undefined });
  void attempt(gesture);
}

/** Lies over the screen. It turns the keyboard and the mouse into gestures, which main encodes as a replay will. */
export function TerminalInput({ screen }: { screen: Snapshot }) {
  const { mouse, exit } = useRecording();
  const pointing = useRecorder((store) => store.pointing);
  const selects = pointing || !mouse || exit !== undefined;
  const anchor = useRef<Position>(undefined);
  const turned = useRef(0);
  const controlTap = useRef(Number.NEGATIVE_INFINITY);
  useEffect(focusTerminal, []);

  const cellAt = ({ clientX, clientY, currentTarget }: MouseEvent): Position => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return {
      row: clamp(Math.ceil(((clientY - top) / height) * screen.rows), 1, screen.rows),
      column: clamp(Math.ceil(((clientX - left) / width) * screen.cols), 1, screen.cols),
    };
  };
  const select = (selection: Selection): void => useRecorder.setState({ selection, text: textOf(screen, selection) });

  const press = (event: PointerEvent): void => {
    const button = BUTTONS[event.button];
    const hadFocus = document.activeElement === event.currentTarget;
    if (selects || event.shiftKey) {
      anchor.current = cellAt(event);
      event.currentTarget.setPointerCapture(event.pointerId);
      useRecorder.setState({ selection: undefined });
    } else if (button && hadFocus) send({ type: 'click', button, at: cellAt(event) });
  };
  const drag = (event: PointerEvent): void => {
    if (anchor.current) select({ from: anchor.current, to: cellAt(event) });
  };
  const turn = (event: WheelEvent): void => {
    turned.current += event.deltaY;
    if (Math.abs(turned.current) < NOTCH_PIXELS) return;
    send({ type: 'scroll', direction: turned.current < 0 ? 'up' : 'down', at: cellAt(event) });
    turned.current = 0;
  };
  const keyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    // Every key is the program's, so the way out is something that no program can see.
    const isTap = event.key === 'Control' && !event.repeat;
    if (isTap && event.timeStamp - controlTap.current < DOUBLE_TAP_MS) event.currentTarget.blur();
    controlTap.current = isTap ? event.timeStamp : Number.NEGATIVE_INFINITY;
    const key = keyOfEvent(event.nativeEvent);
    if (!key) return;
    event.preventDefault();
    send({ type: 'key', key });
  };
  /** Dead keys and input methods give text without keys. */
  const commit = (field: HTMLTextAreaElement): void => {
    for (const key of keysOfText(field.value)) send({ type: 'key', key });
    field.value = '';
  };

  return (
    <textarea
      id={TERMINAL_INPUT_ID}
      className="recorder-input"
      aria-label="Input to the program"
      aria-description="Every key goes to the program. Tap Control twice to leave."
      data-captures-keys
      data-selects={selects || undefined}
      spellCheck={false}
      onKeyDown={keyDown}
      onInput={({ nativeEvent, currentTarget }) => nativeEvent.isComposing || commit(currentTarget)}
      onCompositionEnd={({ currentTarget }) => commit(currentTarget)}
      onPaste={(event) => {
        event.preventDefault();
        const text = event.clipboardData.getData('text/plain');
        if (text) send({ type: 'paste', text });
      }}
      onPointerDown={press}
      onPointerMove={drag}
      onLostPointerCapture={() => {
        anchor.current = undefined;
      }}
      // On Linux, a middle click would also paste the selection.
      onMouseUp={(event) => event.button === 1 && !selects && event.preventDefault()}
      onDoubleClick={(event) => (selects || event.shiftKey) && select(wordAt(screen, cellAt(event)))}
      onWheel={turn}
    />
  );
}
