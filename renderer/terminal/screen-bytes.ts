import {
  ATTRIBUTES,
  type Attribute,
  type Color,
  type Snapshot,
  type Style,
  spanWidth,
} from '../../shared/screen/snapshot.ts';

const ATTRIBUTE_CODES: Record<Attribute, number> = {
  bold: 1,
  dim: 2,
  italic: 3,
  underline: 4,
  blink: 5,
  inverse: 7,
  invisible: 8,
  strikethrough: 9,
  overline: 53,
};

function colorCodes(introducer: number, color: Color | undefined): number[] {
  if (typeof color === 'number') return [introducer, 5, color];
  if (!color?.startsWith('#')) return [];
  return [introducer, 2, ...[1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16))];
}

function setStyle(style: Style): string {
  const attributes = ATTRIBUTES.flatMap((name) => (style[name] ? ATTRIBUTE_CODES[name] : []));
  return `\x1b[${[0, ...attributes, ...colorCodes(38, style.fg), ...colorCodes(48, style.bg)].join(';')}m`;
}

/**
 * What draws a snapshot on a terminal of its size: with `drawn`, only the rows that differ from that one. A trace may
 * hold controls where text should be: they go no further.
 */
export function screenBytes({ lines, cursor, cols, rows }: Snapshot, drawn?: Snapshot): string {
  const kept = drawn?.cols === cols && drawn.rows === rows ? drawn.lines : [];
  let bytes = '\x1b[?7l';
  lines.forEach((line, index) => {
    if (JSON.stringify(line) === JSON.stringify(kept[index])) return;
    bytes += `\x1b[${index + 1}H\x1b[0m\x1b[2K`;
    let column = 1;
    for (const span of line.spans) {
      bytes += `\x1b[${index + 1};${column}H${setStyle(span.style)}${span.text.replace(/[\x00-\x1f\x7f-\x9f]/g, '\ufffd')}`;
      column += spanWidth(span);
    }
  });
  return `${bytes}\x1b[${cursor.row};${cursor.column}H\x1b[?25${cursor.visible ? 'h' : 'l'}`;
}
