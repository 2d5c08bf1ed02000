import { encodeKey, encodePaste } from '../keys/encode.ts';
import { formatKey } from '../keys/key.ts';
import type { InputModes } from '../keys/modes.ts';
import { encodeClick, encodeScroll } from '../keys/mouse.ts';
import type { Step } from '../scenario/model.ts';
import { escapePlaceholders, expand } from '../scenario/placeholders.ts';
import { keysOfStep } from '../scenario/profile.ts';
import { findText } from '../screen/match.ts';
import type { Position, Snapshot } from '../screen/snapshot.ts';
import type { Gesture } from './model.ts';
import { phrasesOf } from './phrases.ts';
import { keysStep } from './typing.ts';

/** A click on text lands on its first cell, so only text that starts at the very cell sends the same bytes. */
function textStartingAt(screen: Snapshot, at: Position): string | undefined {
  const texts = phrasesOf(screen).flatMap(({ text }) => [text.replace(/(?<=\S{3}) .*/, ''), text]);
  return texts.find((text) => {
    const [first, second] = findText({ screen, roles: {} }, { text }, 2);
    return !second && first?.row === at.row && first.column === at.column;
  });
}

/** The step that makes one gesture by itself. With the screen, a click may name its text. */
export function gestureStep(gesture: Gesture, screen?: Snapshot): Step {
  switch (gesture.type) {
    case 'key':
      return { action: 'sendKeys', keys: [formatKey(gesture.key)] };
    case 'paste':
      return { action: 'paste', text: escapePlaceholders(gesture.text) };
    case 'click': {
      const text = screen && textStartingAt(screen, gesture.at);
      const target = text ? { text: escapePlaceholders(text) } : gesture.at;
      return { action: 'click', ...target, ...(gesture.button !== 'left' && { button: gesture.button }) };
    }
    case 'scroll':
      return { action: 'scroll', direction: gesture.direction, ...gesture.at };
    case 'resize':
      return { action: 'resize', cols: gesture.cols, rows: gesture.rows };
  }
}

/** It acts on the program. Every other step waits or looks. */
export function isInput({ action }: Step): boolean {
  return !/^(waitFor|assert|capture)/.test(action);
}

/** The bytes that a replay will send for it. Undefined for a mouse that the program does not listen to. */
export function encodeGesture(
  gesture: Exclude<Gesture, { type: 'resize' }>,
  modes: InputModes,
): Uint8Array | undefined {
  if (gesture.type === 'click') return encodeClick(gesture.button, gesture.at, modes);
  if (gesture.type === 'scroll') return encodeScroll(gesture.direction, gesture.at, modes);
  return new TextEncoder().encode(
    gesture.type === 'key' ? encodeKey(gesture.key, modes) : encodePaste(gesture.text, modes),
  );
}

/** How many key events a step makes, with `valueFor` giving what its placeholders stand for. */
export function keyEventsOf(step: Step, valueFor: (name: string) => string): number {
  if (step.action === 'sendText') return keysOfStep({ ...step, text: expand(step.text, valueFor) }).length;
  if (step.action === 'sendKeys') return step.keys.length * (step.repeat ?? 1);
  if (step.action === 'scroll') return step.lines ?? 1;
  return Number(step.action === 'paste' || step.action === 'click');
}

const MOTION = /(?:^|\+)(?:Up|Down|Left|Right|Home|End|PageUp|PageDown)$/;

/** One step for two in a row, where a person would write one: a key held down, a few arrows, a turn of the wheel. */
export function joinSteps(first: Step, next: Step): Step | undefined {
  if (first.action === 'sendKeys' && next.action === 'sendKeys') {
    const keys = [...Array.from({ length: first.repeat ?? 1 }, () => first.keys).flat(), ...next.keys];
    const repeats = keys.every((key) => key === keys[0] && key !== 'Enter');
    return repeats || (!first.repeat && keys.every((key) => MOTION.test(key))) ? keysStep(keys) : undefined;
  }
  if (first.action !== 'scroll' || next.action !== 'scroll') return undefined;
  const same = first.direction === next.direction && first.row === next.row && first.column === next.column;
  return same ? { ...first, lines: (first.lines ?? 1) + 1 } : undefined;
}
