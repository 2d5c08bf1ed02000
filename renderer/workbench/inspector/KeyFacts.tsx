import type { ScreenDiff } from '../../../shared/screen/compare.ts';
import { hexBytes } from '../../../shared/stream/tokens.ts';
import { count, formatRows, shorten, showControls } from '../../../shared/text.ts';
import type { Keystroke } from '../../../shared/trace/run.ts';
import { Badge } from '../../ui/Status.tsx';
import { Controls } from '../parts/Controls.tsx';
import { Facts } from '../parts/Facts.tsx';
import { formatTime } from '../parts/format.ts';
import { useTriage } from '../state/context.ts';

/** Enough for any key. Only a paste is longer. */
const SHOWN_BYTES = 16;

function effectWords({ changes, rows, cursor }: ScreenDiff): string {
  const cells = changes.reduce((total, { from, to }) => total + to - from + 1, 0);
  if (cells > 0) return `${count(cells, 'cell')} in ${shorten(formatRows(rows), 40)}`;
  return cursor ? 'only the cursor' : 'nothing';
}

export function KeyFacts({ index, effect }: { index: number; effect?: ScreenDiff }) {
  const { run, landmarks } = useTriage();
  const { key, data, length, time, source, step } = run.keystrokes[index] as Keystroke;
  const budget = run.header.maxKeyEvents;
  const paint = landmarks.paintAfter(index);
  const overtaken = paint && landmarks.afterKey(index).offset < paint.offset && index + 1 < landmarks.keys.length;
  const hex = hexBytes(new TextEncoder().encode(data.slice(0, SHOWN_BYTES)));
  const name = (
    <>
      <kbd className="key-cap">{showControls(shorten(key, 40))}</kbd>{' '}
      <span className="muted">
        {[source !== 'key' && source, step !== undefined && `step ${step + 1}`].filter(Boolean).join(', ')}
      </span>
    </>
  );
  const bytes = (
    <code>
      <Controls>{data === ' ' ? '␠' : showControls(shorten(data, SHOWN_BYTES))}</Controls>{' '}
      <span className="muted">{length > SHOWN_BYTES ? count(length, 'byte') : hex}</span>
    </code>
  );
  const place = (
    <>
      {index + 1} of {budget} {budget !== undefined && index >= budget && <Badge tone="fail">over budget</Badge>}
    </>
  );
  return (
    <Facts
      facts={[
        ['Key', name],
        ['Bytes', bytes],
        ['Budget', budget === undefined ? 'none set' : place],
        [
          'Next paint',
          paint ? `after ${formatTime(paint.time - time)}${overtaken ? ', with later keys' : ''}` : 'none',
        ],
        ['Changed', effect ? effectWords(effect) : '…'],
      ]}
    />
  );
}
