import { useCallback } from 'react';
import type { Moment } from '../../../shared/playback/landmarks.ts';
import { CURSOR_ROLE, holdsCursor, styleRoles } from '../../../shared/screen/roles.ts';
import type { Position, Snapshot } from '../../../shared/screen/snapshot.ts';
import { describeStyle } from '../../../shared/screen/style.ts';
import { paint } from '../../../shared/screen/theme.ts';
import { tokenWords } from '../../../shared/stream/token-words.ts';
import { count, showControls } from '../../../shared/text.ts';
import { readTokenAt } from '../bytes/read-tokens.ts';
import { characterAt } from '../parts/character-at.ts';
import { Facts } from '../parts/Facts.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useTriage } from '../state/context.ts';

function codePoints(text: string): string {
  return [...text].map((char) => `U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`).join(' ');
}

function useWriter(moment: Moment, { row, column }: Position) {
  const { playback, source } = useTriage();
  return useLoaded(
    useCallback(async () => {
      const offset = await playback.writerOf(moment, { row, column });
      return offset === undefined ? undefined : { offset, token: await readTokenAt(source, offset) };
    }, [playback, source, moment, row, column]),
  );
}

export function CellFacts({ position, screen, moment }: { position: Position; screen: Snapshot; moment: Moment }) {
  const triage = useTriage();
  const { run, landmarks } = triage;
  const { text, width, style, ...place } = characterAt(screen, position);
  const { value: writer, pending, error } = useWriter(moment, place);
  if (place.column > screen.cols || place.row > screen.rows)
    return <p>This cell is outside the screen at this moment.</p>;

  const { fg, bg } = paint(style);
  const roles = [...(holdsCursor(screen, place, width) ? [CURSOR_ROLE] : []), ...styleRoles(style, run.header.roles)];
  const character = (
    <>
      <code className="cell-sample" style={{ color: fg, background: bg }} inert>
        {showControls(text)}
      </code>{' '}
      {codePoints(text)}, {count(width, 'cell')}
    </>
  );
  const known = pending ? undefined : writer;
  const key = known ? landmarks.keyAt(landmarks.atOffset(known.offset + 1)) : -1;
  const showBytes = (offset: number, end: number): void =>
    triage.goTo(landmarks.atOffset(end), { byte: offset, tab: 'bytes' });
  const written = known && (
    <>
      <button
        type="button"
        className="text-link"
        onClick={() =>
          showBytes(known.offset, known.token ? known.token.offset + known.token.bytes.length : known.offset + 1)
        }
      >
        byte {known.offset}
      </button>{' '}
      {known.token && known.token.kind !== 'text' && tokenWords(known.token)}
    </>
  );
  const after = key >= 0 && (
    <button
      type="button"
      className="text-link"
      onClick={() => triage.goTo(landmarks.afterKey(key), { cell: undefined })}
    >
      key {key + 1}: {showControls(run.keystrokes[key]?.key ?? '')}
    </button>
  );
  return (
    <Facts
      facts={[
        ['Character', character],
        ['Style', describeStyle(style)],
        ['Role', roles.join(', ') || 'none'],
        ['Written by', written ?? error ?? (pending ? 'tracing…' : 'nothing yet')],
        ['After', known && (after || 'no key')],
      ]}
    />
  );
}
