import { useMemo } from 'react';
import type { GoldenChange } from '../../shared/golden/changes.ts';
import { guardChanges, parseGuards } from '../../shared/golden/guards.ts';
import { lineDiff } from '../../shared/golden/line-diff.ts';
import { Badge } from '../ui/Status.tsx';
import { Scrollable } from '../workbench/parts/Scrollable.tsx';

const MAX_LINES = 2000;
const TONES: Record<string, string> = { '-': 'fail', '+': 'pass', '@': 'neutral' };

export function TextDiff({ path, before, after }: GoldenChange) {
  const lines = useMemo(() => lineDiff({ path, before, after }), [path, before, after]);
  return (
    <Scrollable label="Changed lines">
      <pre className="line-diff">
        {lines.slice(0, MAX_LINES).map((line, index) => (
          <div key={index} data-tone={TONES[line.charAt(0)]}>
            {line}
          </div>
        ))}
        {lines.length > MAX_LINES && <div className="muted">and {lines.length - MAX_LINES} more lines</div>}
        {lines.length === 0 && <div className="muted">Too much differs to show it line by line.</div>}
      </pre>
    </Scrollable>
  );
}

function changedGuards({ before, after }: GoldenChange) {
  try {
    return before === undefined || after === undefined ? [] : guardChanges(parseGuards(before), parseGuards(after));
  } catch {
    // The headline says that the golden cannot be read, and the text shows how.
    return [];
  }
}

export function GuardsDiff(change: GoldenChange) {
  const guards = changedGuards(change);
  return (
    <>
      {guards.length > 0 && (
        <ul className="guard-changes" aria-label="Changed guards">
          {guards.map(({ words, loosens }) => (
            <li key={words}>
              <Badge tone={loosens ? 'warn' : 'pass'}>{loosens ? 'Looser' : 'Stricter'}</Badge>
              <code>{words}</code>
              <span className="muted">
                {loosens ? 'lets a run pass that would have failed' : 'fails nothing today'}
              </span>
            </li>
          ))}
        </ul>
      )}
      <TextDiff {...change} />
    </>
  );
}
