import { CURSOR_ROLE, type RoleSpan } from '../screen/roles.ts';
import { type Line, type Snapshot, type Span, type Style, spanWidth } from '../screen/snapshot.ts';
import { CELL_PIXELS, paint, THEME } from '../screen/theme.ts';
import { escapeMarkup } from '../text.ts';
import { glyphShape } from './glyph-shapes.ts';

const { width: W, height: H } = CELL_PIXELS;
const PADDING = 12;
const BASELINE = 14;
const SWATCH_ROW_HEIGHT = 24;
const FONTS = `'JetBrains Mono','DejaVu Sans Mono',Menlo,Consolas,'Liberation Mono',monospace`;
const DECORATIONS = [
  ['underline', H - 2],
  ['strikethrough', H / 2],
  ['overline', 0],
] as const;

/** Runs of ASCII keep their spacing by `textLength`. Any other character is placed alone, since its font may differ. */
const DRAWN_TOGETHER = /[!-~]+(?: [!-~]+)*|[^ ]/g;

function box(x: number, y: number, width: number, height: number, attributes: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${attributes}/>`;
}

function inkAttributes(style: Style): string {
  const color = escapeMarkup(paint(style).fg);
  const font = `${style.bold ? ' font-weight="700"' : ''}${style.italic ? ' font-style="italic"' : ''}`;
  return `fill="${color}" color="${color}"${font}${style.dim ? ' opacity=".55"' : ''}`;
}

class Drawing {
  readonly backgrounds: string[] = [];
  readonly ink: string[] = [];
  readonly shapes = new Map<string, string>();

  private glyph(text: string, cells: number, x: number, y: number): string {
    const shape = glyphShape(text);
    if (shape) {
      const id = `u${text.charCodeAt(0).toString(16)}`;
      this.shapes.set(id, `<path id="${id}" ${shape}/>`);
      return `<use href="#${id}" x="${x}" y="${y}"/>`;
    }
    const place =
      text.length === cells && /^[ -~]{2}/.test(text)
        ? `x="${x}" textLength="${cells * W}"`
        : `x="${x + (cells * W) / 2}" text-anchor="middle"`;
    return `<text ${place} y="${y + BASELINE}">${escapeMarkup(text)}</text>`;
  }

  private span({ text, style, glyphWidth }: Span, x: number, y: number, width: number): void {
    const marks = DECORATIONS.flatMap(([name, top]) => (style[name] ? box(x, y + top, width, 1, '') : []));
    if (glyphWidth !== undefined) marks.push(this.glyph(text, glyphWidth, x, y));
    else
      for (const run of text.matchAll(DRAWN_TOGETHER))
        marks.push(this.glyph(run[0], run[0].length, x + run.index * W, y));
    if (marks.length > 0 && !style.invisible) this.ink.push(`<g ${inkAttributes(style)}>${marks.join('')}</g>`);
  }

  line({ spans }: Line, y: number): void {
    let x = 0;
    for (const span of spans) {
      const width = spanWidth(span) * W;
      const { bg } = paint(span.style);
      if (bg !== THEME.background) this.backgrounds.push(box(x, y, width, H, `fill="${escapeMarkup(bg)}"`));
      this.span(span, x, y, width);
      x += width;
    }
  }
}

/** A swatch and a name for each role, in as many rows as they need. */
function swatches(spans: RoleSpan[], width: number): { markup: string; height: number } {
  const seen = new Map<string, Style>();
  for (const { role, style } of spans) if (!seen.has(role)) seen.set(role, style);
  let x = 0;
  let y = 0;
  const items = [...seen].map(([role, style]) => {
    const itemWidth = 42 + role.length * 7;
    if (x > 0 && x + itemWidth > width) [x, y] = [0, y + SWATCH_ROW_HEIGHT];
    const colors = role === CURSOR_ROLE ? { fg: THEME.background, bg: THEME.cursor } : paint(style);
    const item = `<g class="swatch" data-role="${escapeMarkup(role)}" transform="translate(${x} ${y})">${box(0.5, 0.5, 22, 15, `rx="3" fill="${escapeMarkup(colors.bg)}" stroke="#5b6270"`)}<text x="11.5" y="12" text-anchor="middle" fill="${escapeMarkup(colors.fg)}">Aa</text><text x="28" y="12" fill="#a3aab8">${escapeMarkup(role)}</text></g>`;
    x += itemWidth;
    return item;
  });
  return { markup: items.join('\n'), height: items.length > 0 ? y + SWATCH_ROW_HEIGHT + PADDING : 0 };
}

/** A self-contained picture of a screen, on an exact grid of cells. */
export function screenshotSvg(screen: Snapshot, spans: RoleSpan[], title: string): string {
  const drawing = new Drawing();
  for (const [index, line] of screen.lines.entries()) drawing.line(line, index * H);
  const width = screen.cols * W + 2 * PADDING;
  const gridHeight = screen.rows * H + 2 * PADDING;
  const legend = swatches(spans, screen.cols * W);
  const height = gridHeight + legend.height;
  const cursor = spans.find((span) => span.role === CURSOR_ROLE);
  const overflows = screen.lines.flatMap((line, index) =>
    line.overflow ? `<path d="M${screen.cols * W + 3} ${index * H + 4}l6 5l-6 5z" fill="#f2994a"/>` : [],
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="${FONTS}" font-size="15" style="font-variant-ligatures:none">`,
    `<title>${escapeMarkup(title)}</title>`,
    `<defs>${[...drawing.shapes.values()].join('')}</defs>`,
    box(0, 0, width, height, `fill="${THEME.background}"`),
    `<g transform="translate(${PADDING} ${PADDING})">`,
    `<g shape-rendering="crispEdges">${drawing.backgrounds.join('')}</g>`,
    ...drawing.ink,
    cursor
      ? box(
          (cursor.from - 1) * W + 0.5,
          (cursor.row - 1) * H + 0.5,
          (cursor.to - cursor.from + 1) * W - 1,
          H - 1,
          `fill="${THEME.cursor}" fill-opacity=".3" stroke="${THEME.cursor}"`,
        )
      : '',
    ...overflows,
    '</g>',
    legend.height > 0 ? box(0, gridHeight, width, legend.height, 'fill="#22252d"') : '',
    `<g transform="translate(${PADDING} ${gridHeight + 10})" font-size="11">${legend.markup}</g>`,
    '</svg>\n',
  ].join('\n');
}
