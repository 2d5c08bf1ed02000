import './bytes.css';
import { Binary, Keyboard } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import { countWhile } from '../../../shared/sorted.ts';
import { tokenText, tokenWords } from '../../../shared/stream/token-words.ts';
import { hexBytes, type Token } from '../../../shared/stream/tokens.ts';
import { count, showControls } from '../../../shared/text.ts';
import { EmptyState, ErrorState, Loading } from '../../ui/States.tsx';
import { Controls } from '../parts/Controls.tsx';
import { Facts } from '../parts/Facts.tsx';
import { formatTime } from '../parts/format.ts';
import { ListBox } from '../parts/ListBox.tsx';
import { Scrollable } from '../parts/Scrollable.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useRun, useTriage, useTriageState } from '../state/context.ts';
import { ByteSearch } from './ByteSearch.tsx';
import { REACH_BYTES } from './read-tokens.ts';
import { type ByteRow, readRows } from './rows.ts';

/** An image is one sequence of megabytes, of which the start says enough. */
const SHOWN_BYTES = 96;

function shownPart(token: Token): { text: string; hex: string } {
  const bytes = token.bytes.subarray(0, SHOWN_BYTES);
  const more = token.bytes.length > SHOWN_BYTES ? '…' : '';
  return { text: showControls(tokenText({ ...token, bytes })) + more, hex: hexBytes(bytes) + more };
}

function TokenRow({ token, drawn }: { token: Token; drawn: boolean }) {
  const { text, hex } = shownPart(token);
  return (
    <span className="byte-row" data-token={token.kind} data-drawn={drawn}>
      <span className="figures">{token.offset}</span>
      <code className="truncate byte-text">
        <Controls>{text}</Controls>
      </code>
      {token.kind !== 'text' && <span className="truncate byte-words">{tokenWords(token)}</span>}
      <code className="truncate muted byte-hex">{hex}</code>
    </span>
  );
}

function KeyRow({ index }: { index: number }) {
  const keystroke = useTriage().run.keystrokes[index];
  return (
    <span className="byte-key">
      <Keyboard aria-hidden />
      Key {index + 1}: <b className="truncate">{showControls(keystroke?.key ?? '')}</b> at{' '}
      {formatTime(keystroke?.time ?? 0)}
    </span>
  );
}

function TokenFacts({ token }: { token: Token }) {
  const { text, hex } = shownPart(token);
  return (
    <Facts
      facts={[
        [
          `Byte ${token.offset}`,
          <code key="text">
            <Controls>{text}</Controls>
          </code>,
        ],
        ['Means', tokenWords(token)],
        [count(token.bytes.length, 'byte'), <code key="hex">{hex}</code>],
      ]}
    />
  );
}

/** The rows around an offset, or around where the list was scrolled to since. */
function useRows(focus: number) {
  const { source, landmarks, run } = useTriage();
  const [scrolled, setScrolled] = useState<{ focus: number; to: number }>();
  const step = REACH_BYTES / 2;
  const around = Math.round((scrolled?.focus === focus ? scrolled.to : focus) / step) * step;
  // A live run may have grown into the part that was read.
  const known = Math.min(run.length, around + REACH_BYTES);
  const loaded = useLoaded(
    useCallback(async () => (known > 0 ? readRows(source, landmarks, around) : []), [source, landmarks, around, known]),
  );
  const rows = loaded.value;
  const sliding = useMemo(() => {
    const keyOf = (index: number): number => rows?.[index]?.order ?? 0;
    return {
      keyOf,
      indexOf: (key: number) => countWhile(rows ?? [], ({ order }) => order < key),
      onNearEnd: (top: number) => setScrolled({ focus, to: Math.max(0, keyOf(top)) }),
    };
  }, [rows, focus]);
  return { ...loaded, sliding };
}

/** The output, one sequence to a row. The selected row and the moment follow each other. */
export function Bytes() {
  const triage = useTriage();
  const { landmarks } = triage;
  const run = useRun();
  const [moment, byte] = [useTriageState('moment'), useTriageState('byte')];
  const sent = byte === undefined ? run.keystrokes[moment.key ?? -1] : undefined;
  const focus = byte ?? sent?.offset ?? Math.max(0, moment.offset - 1);
  const { value: rows, error, sliding } = useRows(focus);
  if (error) return <ErrorState title="The output cannot be read">{error}</ErrorState>;
  if (run.length === 0) return <EmptyState icon={Binary} title="The target has written nothing" />;
  if (!rows) return <Loading label="Reading the output" />;

  const selected = rows.findIndex(({ key, token }) =>
    sent ? key === moment.key : token && token.offset <= focus && focus < token.offset + token.bytes.length,
  );
  const select = (index: number): void => {
    const { key, token } = rows[index] as ByteRow;
    if (token) triage.goTo(landmarks.atOffset(token.offset + token.bytes.length), { byte: token.offset });
    else triage.goTo(landmarks.afterKey(key));
  };
  const row = (index: number) => {
    const { key, token } = rows[index] as ByteRow;
    return token ? <TokenRow token={token} drawn={token.offset < moment.offset} /> : <KeyRow index={key} />;
  };
  const token = rows[selected]?.token;
  return (
    <>
      <ByteSearch from={focus} />
      {rows.length > 0 ? (
        <ListBox label="Output" count={rows.length} rowHeight={21} {...{ selected, row, sliding }} onSelect={select} />
      ) : (
        <EmptyState icon={Binary} title="This part of the output is missing" />
      )}
      <Scrollable label="Selected bytes" className="byte-facts">
        {token ? <TokenFacts token={token} /> : <p className="muted">Select a row to see the screen just after it.</p>}
      </Scrollable>
    </>
  );
}
