import { userRegExp } from '../text.ts';
import { type Region, ScreenText } from './screen-text.ts';
import { type Cell, type Position, replaceCells, type Snapshot } from './snapshot.ts';

/** With a `regex`, what it matches inside the region. Without, all of the region. */
export interface Mask {
  regex?: string;
  region?: Region;
}

export const MASK_CHARACTER = '▒';

const MASKED: Record<'cells' | 'text', Cell> = {
  cells: { text: MASK_CHARACTER, width: 1, style: { masked: 'cells' } },
  text: { text: MASK_CHARACTER, width: 1, style: { masked: 'text' } },
};

function* maskedCells(screen: Snapshot, { regex, region }: Mask): Generator<Position & { cell: Cell }> {
  if (regex !== undefined) {
    const source = new ScreenText(screen.lines, { region });
    for (const match of source.text.matchAll(userRegExp(regex))) {
      for (const { row, column } of source.cells(match.index, match.index + match[0].length))
        yield { row, column, cell: MASKED.text };
    }
    return;
  }
  const [top, bottom] = region?.rows ?? [1, screen.rows];
  const [left, right] = region?.columns ?? [1, screen.cols];
  for (let row = top; row <= Math.min(bottom, screen.rows); row++) {
    for (let column = left; column <= Math.min(right, screen.cols); column++) yield { row, column, cell: MASKED.cells };
  }
}

/** Hides the text and the style of what the masks cover. */
export function applyMasks(screen: Snapshot, masks: readonly Mask[]): Snapshot {
  const covered = masks.flatMap((mask) => [...maskedCells(screen, mask)]);
  return replaceCells(screen, covered, (old, { cell }) => (old.style.masked === 'cells' ? old : cell));
}
