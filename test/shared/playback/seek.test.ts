import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { keepOutput } from '../../../shared/playback/kept-output.ts';
import { Landmarks } from '../../../shared/playback/landmarks.ts';
import { SeekIndex } from '../../../shared/playback/seek-index.ts';
import { replay } from '../../../shared/trace/replay.ts';
import { addEvent } from '../../../shared/trace/run.ts';
import { playbackOf, runOf } from './support.ts';

const small = fc.integer({ min: 0, max: 8 });
const csi = (finals: string) => fc.tuple(small, fc.constantFrom(...finals)).map(([n, final]) => `\x1b[${n}${final}`);
const mode = fc
  .tuple(
    fc.constantFrom('4', '20', '?6', '?7', '?25', '?45', '?47', '?1047', '?1048', '?1049', '?2026'),
    fc.constantFrom('h', 'l'),
  )
  .map(([name, state]) => `\x1b[${name}${state}`);

/** Whatever leaves state behind that a keyframe could lose. */
const piece = fc.oneof(
  fc.constantFrom(
    'abc',
    'lqk',
    'a long line that wraps',
    '漢字',
    '😀',
    'e',
    '\u0301',
    '\r\n',
    '\n\n\n',
    '\r',
    '\t',
    '\b',
  ),
  fc.constantFrom('abcdefghijk', '\r\n'),
  csi('ABCDGJKLMPSTX@bgm'),
  mode,
  fc.tuple(small, small, fc.constantFrom('H', 'r')).map(([a, b, final]) => `\x1b[${a};${b}${final}`),
  fc.constantFrom('\x1b7', '\x1b8', '\x1bM', '\x1bH', '\x1b(0', '\x1b(B', '\x1b)0', '\x0e', '\x0f', '\x1bc', '\x1b[!p'),
  fc.constantFrom(
    '\x1b[41m',
    '\x1b[38;2;1;2;3m',
    '\x1b[4:3m',
    '\x1b[1"q',
    '\x1b[?2J',
    '\x1b]2;one\x07',
    '\x1b]2;two\x1b\\',
  ),
  fc.constantFrom('\x1b[22t', '\x1b[23t', '\x1b]8;;http://a\x07', '\x1bP1$r data\x1b\\'),
);
const size = fc.record({ cols: fc.integer({ min: 4, max: 20 }), rows: fc.integer({ min: 2, max: 8 }) });

/** A stream that is cut anywhere, even inside a sequence or a character, with resizes at some cuts. */
const parts = fc
  .tuple(
    fc.array(piece, { minLength: 30, maxLength: 150 }),
    fc.array(fc.tuple(fc.integer({ min: 1, max: 30 }), fc.oneof({ arbitrary: fc.constant(''), weight: 5 }, size)), {
      minLength: 25,
    }),
  )
  .map(([pieces, cuts]) => {
    const bytes = Buffer.from(pieces.join(''));
    let at = 0;
    return cuts.flatMap(([length, resize]) => {
      at += length;
      return [bytes.subarray(at - length, at), resize];
    });
  });

test('a seek equals a straight replay, in any order and across resizes', async () => {
  await fc.assert(
    fc.asyncProperty(parts, fc.array(fc.nat(), { minLength: 12 }), async (stream, picks) => {
      const recorded = runOf(stream);
      const playback = playbackOf(recorded);
      for (const pick of picks) {
        const event = pick % recorded.run.events.length;
        const sought = await playback.screenAt(playback.landmarks.at(event));
        expect(sought).toEqual(replay(recorded.run, recorded.raw, event).snapshot());
      }
    }),
    { numRuns: 80 },
  );
});

test('seeks that overlap each get their own screen', async () => {
  const playback = playbackOf(runOf(Array.from({ length: 40 }, (_, index) => `\x1b[H${index} `)));
  const events = [30, 5, 39, 5, 6, 0];
  const screens = await Promise.all(
    events.map((index) => playback.screenAt(playback.landmarks.at(playback.landmarks.outputs[index]))),
  );
  expect(screens.map(({ lines }) => Number(lines[0].spans[0].text))).toEqual(events);
});

test('a seek reads only what follows a keyframe', async () => {
  const { run, raw } = runOf(Array(200).fill('a line of text\r\n'.repeat(50)));
  const read = vi.fn(async (from, to) => raw.subarray(from, to));
  const landmarks = new Landmarks(run);
  const index = new SeekIndex({ landmarks, read, breathe: async () => {}, keyframeBytes: 4096 });
  await index.reach(landmarks.end);
  await index.seek(landmarks.atOffset(raw.length - 1000), () => {});
  const [from, to] = read.mock.lastCall;
  expect(to - from).toBeLessThan(2 * 4096);
});

test('kept output gives the same bytes, and only what is past its limit is read again', async () => {
  const raw = Uint8Array.from({ length: 200 }, (_, index) => index);
  const offset = fc.nat(raw.length);
  await fc.assert(
    fc.asyncProperty(fc.array(offset), fc.array(fc.tuple(offset, offset)), async (cuts, ranges) => {
      const source = vi.fn(async (from, to) => raw.subarray(from, to));
      const read = keepOutput(source, 100);
      const ends = [0, ...cuts, 150, raw.length].sort((a, b) => a - b);
      for (let index = 1; index < ends.length; index++) await read(ends[index - 1], ends[index]);
      for (const [from, to] of ranges.map((range) => range.toSorted((a, b) => a - b))) {
        source.mockClear();
        expect(await read(from, to)).toEqual(raw.subarray(from, to));
        if (from < 100 || from >= 150) expect(source).toHaveBeenCalledTimes(from < 100 ? 1 : 0);
      }
    }),
  );
});

test('output is still kept after two readers have overlapped', async () => {
  const raw = Uint8Array.from({ length: 30 }, (_, index) => index);
  const source = vi.fn(async (from, to) => raw.subarray(from, to));
  const read = keepOutput(source);
  await read(0, 5);
  await read(0, 20);
  await read(20, 30);
  expect(await read(3, 30)).toEqual(raw.subarray(3));
  expect(source).toHaveBeenCalledTimes(3);
});

test('the index follows a run that grows', async () => {
  const { run, raw } = runOf(['one', { cols: 5, rows: 2 }, '\r\ntwo']);
  const later = run.events.splice(-2);
  const playback = playbackOf({ run, raw });
  await playback.index.reach(playback.landmarks.end);
  for (const event of later) addEvent(run, event);
  playback.landmarks.update();
  await playback.index.reach(playback.landmarks.end);
  expect(playback.latestScreen()).toEqual(replay(run, raw).snapshot());
});

test('output that is shorter than its trace plays as far as it goes', async () => {
  const { run, raw } = runOf(['here', ' and gone', { cols: 20, rows: 3 }]);
  const playback = playbackOf({ run, raw: raw.subarray(0, 4) });
  const { lines } = await playback.screenAt(playback.landmarks.end);
  expect(lines[0].spans[0].text).toBe('here');
  expect(playback.index.truncated).toBe(true);
});

test("a keystroke's moment is the last output before the next one", () => {
  const { landmarks } = playbackOf(runOf(['a', { key: 'x' }, 'b', 'c', { key: 'y' }, { key: 'z' }, 'd']));
  expect([0, 1, 2].map((key) => landmarks.afterKey(key).offset)).toEqual([3, 3, 4]);
  expect([0, 1, 2].map((key) => landmarks.paintAfter(key).offset)).toEqual([2, 4, 4]);
  expect([1, 2, 4].map((offset) => landmarks.keyAt(landmarks.atOffset(offset)))).toEqual([-1, 0, 2]);
});
