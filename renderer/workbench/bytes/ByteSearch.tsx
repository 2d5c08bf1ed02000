import { ArrowDown, ArrowUp, CornerDownLeft } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { BARE_LF, type Pattern, parsePattern, searchOutput } from '../../../shared/stream/search.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { useCommands } from '../../ui/commands.ts';
import { SearchField } from '../../ui/SearchField.tsx';
import { withShortcut } from '../../ui/shortcut.ts';
import { messageOf } from '../../ui/toasts.tsx';
import { breathe } from '../state/breathe.ts';
import { useRun, useTriage, useTriageState } from '../state/context.ts';

export function ByteSearch({ from }: { from: number }) {
  const triage = useTriage();
  const run = useRun();
  const field = useRef<HTMLInputElement>(null);
  const searches = useRef(0);
  const [query, setQuery] = useState('');
  const [outcome, setOutcome] = useState('');

  const read = async (start: number, end: number): Promise<Uint8Array> => {
    await breathe();
    return triage.playback.read(start, end);
  };
  const find = async (pattern: Pattern, backwards: boolean): Promise<void> => {
    if (pattern.bytes.length === 0) return;
    const search = ++searches.current;
    setOutcome('Searching…');
    try {
      const found = await searchOutput(read, run.length, pattern, { from, backwards });
      if (search !== searches.current) return;
      setOutcome(found === undefined ? 'No match' : '');
      if (found !== undefined) triage.goTo(triage.landmarks.atOffset(found + pattern.bytes.length), { byte: found });
    } catch (error) {
      setOutcome(messageOf(error));
    }
  };
  const findQuery = (backwards: boolean) => find(parsePattern(query), backwards);
  const findBareLf = () => find(BARE_LF, false);
  useCommands([{ id: 'next-bare-lf', title: 'Next bare LF', group: 'Bytes', shortcut: 'N', run: findBareLf }]);

  const wanted = useTriageState('searching');
  useEffect(() => {
    if (!wanted) return;
    field.current?.select();
    triage.set({ searching: false });
  }, [triage, wanted]);

  const bareLf = run.stream?.bareLf;
  return (
    <div className="toolbar">
      <SearchField
        ref={field}
        className="spacer"
        label="Search the output"
        placeholder="Text, \e[2J or \x07"
        value={query}
        onChange={(text) => {
          setQuery(text);
          setOutcome('');
        }}
        onKeyDown={({ key, shiftKey }) => key === 'Enter' && findQuery(shiftKey)}
      />
      <span className="figures" role="status">
        {outcome}
      </span>
      <IconButton
        icon={ArrowUp}
        label="Previous match"
        shortcut="Shift+Enter"
        disabled={!query}
        onClick={() => findQuery(true)}
      />
      <IconButton
        icon={ArrowDown}
        label="Next match"
        shortcut="Enter"
        disabled={!query}
        onClick={() => findQuery(false)}
      />
      {bareLf !== 0 && (
        <Button
          icon={CornerDownLeft}
          variant={bareLf ? 'danger' : 'default'}
          title={withShortcut('Next bare LF', 'N')}
          onClick={findBareLf}
        >
          Bare LF{bareLf && ` (${bareLf})`}
        </Button>
      )}
    </div>
  );
}
