import { useMemo } from 'react';
import { diffScreens } from '../../../shared/screen/compare.ts';
import { applyMasks } from '../../../shared/screen/mask.ts';
import { unify } from '../../diff/marks.ts';
import { ScreenView } from '../../terminal/ScreenView.tsx';
import { CELL_EMS } from '../../terminal/TerminalView.tsx';
import { useGolden } from '../compare/baselines.ts';
import { useTriage } from '../state/context.ts';

/** Only the rows of a capture that differ from its golden: expected, then actual. */
export function GoldenRows({ capture: name }: { capture?: string }) {
  const { run } = useTriage();
  const capture = run.captures.find((candidate) => candidate.name === name);
  const { value: golden, pending } = useGolden(capture);
  const unified = useMemo(() => {
    if (!golden || !capture) return undefined;
    const actual = applyMasks(capture.screen, run.header.masks);
    const diff = diffScreens(golden, actual);
    return diff.rows.length > 0 ? unify(golden, actual, diff, 0) : undefined;
  }, [golden, capture, run]);
  if (!unified || pending) return null;
  const { cols, rows } = unified.screen;
  return (
    <div className="golden-rows" style={{ aspectRatio: (cols * CELL_EMS.width) / ((rows + 0.5) * CELL_EMS.height) }}>
      <ScreenView {...unified} label="The golden's rows, each above the actual one" />
    </div>
  );
}
