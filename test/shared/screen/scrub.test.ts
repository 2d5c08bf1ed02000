import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scrubber } from '../../../shared/screen/scrub.ts';
import { screenRows } from '../../../shared/screen/snapshot.ts';
import { screenOf } from '../../support/screens.ts';

const FOLDERS = ['/tmp/ttyproof-q7z3x9k2m4n5p6r8', '/tmp/ttyproof-h2j3w4v5t6s7l8g9'];
const scrubbed = (output, tempFolder) => new Scrubber({ tempFolder }).screen(screenOf(output, { rows: 8 }));

test('a temp path is normalized wherever it wraps, and however it is cut', () => {
  fc.assert(
    fc.property(fc.nat(19), fc.nat(30), fc.boolean(), (indent, cut, cutStart) => {
      const [first, second] = FOLDERS.map((folder) => {
        const path = `${folder}/workspace/a`;
        return scrubbed(' '.repeat(indent) + (cutStart ? path.slice(cut) : path.slice(0, cut)), folder);
      });
      expect(first).toEqual(second);
    }),
    { numRuns: 300 },
  );
});

test('so is one that the program wrapped inside a box', () => {
  const [first, second] = FOLDERS.map((folder) =>
    scrubbed(`│${folder.slice(0, 17)}│\r\n│${folder.slice(17)}│`, folder),
  );
  expect(first).toEqual(second);
});

test('the port is normalized only as a whole number', () => {
  expect(new Scrubber({ port: 41234 }).text('localhost:41234 412345')).toBe('localhost:XXXXX 412345');
});

test('a secret becomes filler of the same length, and nothing moves', () => {
  const scrubber = new Scrubber({}, ['open sesame', 'pw', '密码123']);
  const screen = scrubber.screen(screenOf('key: ............open sesame!\r\npw 密码123|\x1b]2;pw\x07'));
  expect(screenRows(screen).slice(0, 3)).toEqual(['key: ............***', '********!', '** *******|']);
  expect(screen.title).toBe('**');
});

test('a long secret is hidden even where only a part shows', () => {
  expect(new Scrubber({}, ['ghp_0123456789abcdefghij']).text('token ghp_012345… ends defghij0')).toBe(
    'token **********… ends defghij0',
  );
});
