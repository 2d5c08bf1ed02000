import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { runScenario } from '../../../runner/run/scenario-run.ts';
import { Session } from '../../../runner/session/session.ts';
import { keysOfText } from '../../../shared/scenario/profile.ts';
import { anyCharacter, anyKey } from '../../shared/keys/arbitraries.ts';
import { recorderOn } from '../../support/recorder.ts';

const awkward = fc.constantFrom(
  '${{ env.X }}',
  '$${{',
  'no',
  '007',
  '- a: #b',
  '\'"\\',
  ' ',
  '\r\n',
  '\x1b[201~',
  'jjj',
);
const text = fc
  .array(fc.oneof(awkward, anyCharacter, fc.string()), { minLength: 1, maxLength: 4 })
  .map((parts) => parts.join('') || 'x');
const at = fc.record({ row: fc.integer({ min: 1, max: 5 }), column: fc.integer({ min: 1, max: 40 }) });
const gesture = fc.oneof(
  anyKey.map((key) => ({ type: 'key', key })),
  text.map((pasted) => ({ type: 'paste', text: pasted })),
  fc.record({ type: fc.constant('click'), button: fc.constantFrom('left', 'middle', 'right'), at }),
  fc.record({ type: fc.constant('scroll'), direction: fc.constantFrom('up', 'down'), at }),
);
const burst = fc.oneof(
  text.map((typed) => keysOfText(typed).map((key) => ({ type: 'key', key }))),
  fc.tuple(gesture, fc.integer({ min: 1, max: 4 })).map(([one, times]) => Array(times).fill(one)),
);
const modes = fc.subarray(['[?1h', '=', '[?2004h', '[>4;2m', '[>1u', '[>31u', '[?1000h', '[?1006h', '[?1049h']);

test('any input, recorded, printed, parsed and replayed, sends the same bytes', async () => {
  const write = vi.spyOn(Session.prototype, 'write');
  const sent = () => {
    const bytes = Buffer.concat(write.mock.calls.map(([chunk]) => chunk));
    write.mockClear();
    return bytes.toString('latin1');
  };
  const bursts = fc.array(burst, { minLength: 4, maxLength: 12 });
  const property = fc.asyncProperty(modes, bursts, fc.boolean(), async (set, gestures, echoes) => {
    const reader = echoes ? 'cat -v' : 'cat >/dev/null';
    const user = await recorderOn(
      `stty raw -echo; printf '${set.map((mode) => `\\e${mode}`).join('')}ready '; exec ${reader}`,
    );
    await user.see('ready');
    for (const one of gestures.flat()) await user.command(one);
    await user.recorder.close();
    const recorded = sent();
    const result = await runScenario({ loaded: user.recording.load(), folder: user.folder.path('out'), batch: '' });
    expect(result.problems.filter(({ kind }) => kind === 'step' || kind === 'error')).toEqual([]);
    expect(sent()).toBe(recorded);
  });
  await fc.assert(property, { numRuns: 40, endOnFailure: true });
}, 180_000);
