import { CURSOR_ROLE, type RoleSpan, SELECTION_ROLE } from '../screen/roles.ts';
import { replaceCells, type Snapshot, screenRows } from '../screen/snapshot.ts';
import { formatColumns, quote } from '../text.ts';

const MARKERS = new Map([
  [SELECTION_ROLE, '░'],
  [CURSOR_ROLE, '☻'],
]);

/** The grid with its markers, then a legend of each role's spans and the text in them. */
export function transcript(screen: Snapshot, spans: RoleSpan[]): string {
  const marks = [...MARKERS].flatMap(([role, marker]) =>
    spans
      .filter((span) => span.role === role)
      .flatMap(({ row, from, to }) =>
        Array.from({ length: to - from + 1 }, (_, index) => ({ row, column: from + index, marker })),
      ),
  );
  const marked = replaceCells(screen, marks, ({ style }, { marker }) => ({ text: marker, width: 1, style }));
  const legend = spans.map(({ role, row, from, to, text }) => {
    return `${MARKERS.get(role) ?? ' '} ${role}: row ${row}, ${formatColumns(from, to)}: ${quote(text, Number.POSITIVE_INFINITY)}`;
  });
  const facts = [
    `${screen.cols}x${screen.rows}`,
    screen.alternate && 'alternate screen',
    !screen.cursor.visible && 'cursor hidden',
  ];
  return [...screenRows(marked), '', `-- legend (${facts.filter(Boolean).join(', ')}) --`, ...legend, ''].join('\n');
}
