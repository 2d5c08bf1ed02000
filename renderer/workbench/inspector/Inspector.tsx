import './inspector.css';
import { X } from 'lucide-react';
import type { ScreenDiff } from '../../../shared/screen/compare.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Kbd } from '../../ui/Kbd.tsx';
import { Scrollable } from '../parts/Scrollable.tsx';
import { useRun, useTriage, useTriageState } from '../state/context.ts';
import { CellFacts } from './CellFacts.tsx';
import { KeyFacts } from './KeyFacts.tsx';

/** Says what the selected cell is or, without one, what the latest keystroke did. */
export function Inspector({ keyEffect }: { keyEffect?: ScreenDiff }) {
  const triage = useTriage();
  const { keystrokes, start } = useRun();
  const [cell, shown] = [useTriageState('cell'), useTriageState('shown')];
  const key = triage.landmarks.keyAt(useTriageState('moment'));
  if (cell && shown) {
    return (
      <div className="pane">
        <div className="pane-heading">
          <h3 className="section-title">Cell</h3>
          <span className="figures spacer">
            row {cell.row}, column {cell.column}
          </span>
          <IconButton
            icon={X}
            label="Close the cell"
            shortcut="Escape"
            onClick={() => triage.set({ cell: undefined })}
          />
        </div>
        <Scrollable label="Cell" className="inspector">
          <CellFacts position={cell} {...shown} />
        </Scrollable>
      </div>
    );
  }
  return (
    <div className="pane">
      <div className="pane-heading">
        <h3 className="section-title">Keystroke</h3>
        <span className="figures">{keystrokes.length > 0 && `${key + 1} of ${keystrokes.length}`}</span>
      </div>
      <Scrollable label="Keystroke" className="inspector">
        {key >= 0 ? (
          <KeyFacts index={key} effect={keyEffect} />
        ) : (
          <p>{keystrokes.length > 0 ? 'No key has been sent yet.' : 'No key was sent.'}</p>
        )}
        {start && (
          <p className="muted inspector-hint">
            <Kbd shortcut="ArrowLeft" /> <Kbd shortcut="ArrowRight" /> to step. Click a cell for blame.
          </p>
        )}
      </Scrollable>
    </div>
  );
}
