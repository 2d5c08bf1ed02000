import { expect, test } from 'vitest';
import { importCast } from '../../../shared/trace/import-cast.ts';

const cast = (...lines: unknown[]) =>
  lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n');

test('version 2 has absolute times, and its input is named key by key', () => {
  const { run, raw } = importCast(
    cast(
      { version: 2, width: 40, height: 10 },
      [0.5, 'o', 'é'],
      [1, 'i', 'a\x1b[A\x1b[?1;2c'],
      [2, 'r', '50x12'],
      [3, 'm', 'done'],
    ),
    'demo',
  );
  expect(Buffer.from(raw).toString()).toBe('é');
  expect(run.start).toMatchObject({ cols: 40, rows: 10 });
  expect(run.keystrokes.map(({ key, time, offset }) => [key, time, offset])).toEqual([
    ['a', 1000, 2],
    ['Up', 1000, 2],
  ]);
  expect(run.events).toContainEqual({ type: 'resize', time: 2000, offset: 2, cols: 50, rows: 12 });
  expect(run.steps).toMatchObject([{ action: 'marker', summary: 'done' }]);
  expect(run.damage).toBeUndefined();
});

test('version 3 has intervals, comments and an exit code', () => {
  const { run } = importCast(
    cast({ version: 3, term: { cols: 9, rows: 3 } }, '# note', [1, 'o', 'a'], [2, 'x', '7']),
    'demo',
  );
  expect(run.exit).toMatchObject({ time: 3000, code: 7 });
});

test.each(['[2, "o", "cut', '[2, "r", "0x99999"]'])('a cast is read up to %s', (line) => {
  const { run, raw } = importCast(
    cast({ version: 2, width: 9, height: 3 }, [1, 'o', 'ok'], line, [3, 'o', '!']),
    'demo',
  );
  expect(Buffer.from(raw).toString()).toBe('ok');
  expect(run.damage).toContain('line 3');
});

test.each([
  ['hello', 'not an asciicast'],
  ['{"version":1}', 'has version 1'],
  ['{"version":2,"width":1e9,"height":2}', 'no terminal size'],
])('%s is refused', (text, message) => {
  expect(() => importCast(text, 'demo')).toThrow(message);
});
