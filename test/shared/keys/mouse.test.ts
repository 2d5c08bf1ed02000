import { expect, test } from 'vitest';
import { toBytes } from '../../../shared/keys/bytes.ts';
import type { InputModes } from '../../../shared/keys/modes.ts';
import { encodeClick, encodeScroll, type MouseButton } from '../../../shared/keys/mouse.ts';
import { modes } from './arbitraries.ts';

type Modes = Partial<InputModes>;

test.each<[MouseButton, number, Modes, string | undefined]>([
  ['left', 6, { mouseTracking: 'vt200', mouseEncoding: 'sgr' }, '\x1b[<0;6;1M\x1b[<0;6;1m'],
  ['right', 300, { mouseTracking: 'any', mouseEncoding: 'sgr' }, '\x1b[<2;300;1M\x1b[<2;300;1m'],
  ['left', 2, { mouseTracking: 'drag', mouseEncoding: 'sgr-pixels' }, '\x1b[<0;14;9M\x1b[<0;14;9m'],
  ['middle', 223, { mouseTracking: 'vt200' }, '\x1b[M!\xff!\x1b[M#\xff!'],
  ['left', 1, { mouseTracking: 'x10' }, '\x1b[M !!'],
  ['left', 224, { mouseTracking: 'vt200' }, undefined],
  ['left', 0, { mouseTracking: 'vt200', mouseEncoding: 'sgr' }, undefined],
  ['left', 1, { mouseEncoding: 'sgr' }, undefined],
])('a %s click in column %i with %j', (button, column, set, bytes) => {
  expect(encodeClick(button, { row: 1, column }, modes(set))).toEqual(bytes && toBytes(bytes));
});

test.each<['up' | 'down', Modes, string | undefined]>([
  ['up', { mouseTracking: 'vt200', mouseEncoding: 'sgr', alternateScroll: true }, '\x1b[<64;3;2M'],
  ['down', { mouseTracking: 'vt200' }, '\x1b[Ma#"'],
  ['up', { alternateScroll: true }, '\x1b[A'],
  ['down', { alternateScroll: true, applicationCursor: true }, '\x1bOB'],
  ['up', { mouseTracking: 'x10' }, undefined],
  ['up', {}, undefined],
])('scrolling %s with %j', (direction, set, bytes) => {
  expect(encodeScroll(direction, { row: 2, column: 3 }, modes(set))).toEqual(bytes && toBytes(bytes));
});
