import './widths.css';
import { Ruler } from 'lucide-react';
import { lineWidth } from '../../../shared/artifacts/tables.ts';
import { cellRuns, type Line, lineCells, lineText } from '../../../shared/screen/snapshot.ts';
import { count, showControls } from '../../../shared/text.ts';
import { EmptyState } from '../../ui/States.tsx';
import { Badge } from '../../ui/Status.tsx';
import { ListBox } from '../parts/ListBox.tsx';
import { useTriage, useTriageState } from '../state/context.ts';

/** The share of the chart that lies past the viewport's edge. A longer overflow is cut there. */
const OVERFLOW_ROOM = 0.12;

/** They say nothing of which row this is. */
const BORDERS = /[\u2500-\u259f]/g;

function WidthRow({ line, row, cols }: { line: Line; row: number; cols: number }) {
  const width = lineWidth(line, cols);
  const share = (cells: number): string => `${(cells / cols) * (1 - OVERFLOW_ROOM) * 100}%`;
  const wide = cellRuns(lineCells(line, cols), (cell) => cell.width !== 1 || undefined);
  const wideCount = line.spans.filter(({ glyphWidth }) => glyphWidth === 2).length;
  return (
    <>
      <span className="figures width-number">{row}</span>
      <span className="width-text mono muted truncate">{showControls(lineText(line).replace(BORDERS, ' '))}</span>
      <span className="width-chart">
        <span className="width-bar" style={{ width: share(Math.min(width, cols)) }} />
        {wide.map(({ from, to }) => (
          <span key={from} className="width-wide" style={{ left: share(from - 1), width: share(to - from + 1) }} />
        ))}

        <span className="width-edge" style={{ left: share(cols) }}>
          {width > cols && (
            <span className="width-over" style={{ width: `${((width - cols) / cols / OVERFLOW_ROOM) * 100}%` }} />
          )}
        </span>
      </span>
      <span className="figures width-number">{width}</span>
      <span className="width-note">
        {line.overflow ? (
          <Badge tone="fail">
            +{line.overflow.cells} {line.overflow.kind}
          </Badge>
        ) : (
          wideCount > 0 && <span className="figures">{wideCount} wide</span>
        )}
      </span>
    </>
  );
}

/** How wide each row of the moment's screen is, against the viewport. */
export function Widths() {
  const triage = useTriage();
  const [shown, row, cell] = [useTriageState('shown'), useTriageState('row'), useTriageState('cell')];
  if (!shown) return <EmptyState icon={Ruler} title="There is no screen to measure" />;
  const { lines, cols } = shown.screen;
  const overflowing = lines.filter((line) => line.overflow).length;
  return (
    <>
      <div className="toolbar">
        {overflowing > 0 ? (
          <Badge tone="fail">
            {count(overflowing, 'row')} past {cols} columns
          </Badge>
        ) : (
          <Badge tone="pass">Every row fits {cols} columns</Badge>
        )}
        <span className="spacer" />
        <span className="figures width-key width-key-wide">wide character</span>
        <span className="figures width-key">overflow</span>
      </div>
      <ListBox
        label="Row widths"
        count={lines.length}
        rowHeight={20}
        selected={(cell?.row ?? row ?? 0) - 1}
        onSelect={(index) => triage.set({ row: index + 1, cell: undefined })}
        row={(index) => <WidthRow line={lines[index] as Line} row={index + 1} cols={cols} />}
      />
    </>
  );
}
