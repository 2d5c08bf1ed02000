import { CELL_PIXELS } from '../screen/theme.ts';

const { width: W, height: H } = CELL_PIXELS;
const CENTER_X = Math.floor(W / 2);
const CENTER_Y = Math.floor(H / 2) - 1;

/**
 * The arms of U+2500 to U+257F, as up, right, down and left: 1 light, 2 heavy, 3 double. Dashed lines are drawn solid,
 * and arcs and diagonals have their own paths.
 */
const BOX_ARMS = `
  0101 0202 1010 2020 0101 0202 1010 2020 0101 0202 1010 2020 0110 0210 0120 0220
  0011 0012 0021 0022 1100 1200 2100 2200 1001 1002 2001 2002 1110 1210 2110 1120
  2120 2210 1220 2220 1011 1012 2011 1021 2021 2012 1022 2022 0111 0112 0211 0212
  0121 0122 0221 0222 1101 1102 1201 1202 2101 2102 2201 2202 1111 1112 1211 1212
  2111 1121 2121 2112 2211 1122 1221 2212 1222 2122 2221 2222 0101 0202 1010 2020
  0303 3030 0310 0130 0330 0013 0031 0033 1300 3100 3300 1003 3001 3003 1310 3130
  3330 1013 3031 3033 0313 0131 0333 1303 3101 3303 1313 3131 3333 0000 0000 0000
  0000 0000 0000 0000 0001 1000 0100 0010 0002 2000 0200 0020 0201 1020 0102 2010`
  .trim()
  .split(/\s+/);

function rect(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** One stroke from the cell's edge to `reach` pixels past its centre, `shift` pixels to the side. */
function stroke(direction: number, shift: number, reach: number, thickness = 1): string {
  const [x, y] = [CENTER_X + shift, CENTER_Y + shift];
  if (direction === 0) return rect(x, 0, thickness, CENTER_Y + 1 + reach);
  if (direction === 1) return rect(CENTER_X - reach, y, W - CENTER_X + reach, thickness);
  if (direction === 2) return rect(x, CENTER_Y - reach, thickness, H - CENTER_Y + reach);
  return rect(0, y, CENTER_X + 1 + reach, thickness);
}

function boxPath(arms: number[]): string {
  return arms
    .map((weight, direction) => {
      // The arms at right angles to this one, on its low and its high side.
      const [low, high] = direction % 2 === 0 ? [arms[3], arms[1]] : [arms[0], arms[2]];
      const crossesDouble = low === 3 || high === 3;
      if (weight === 3) {
        const reach = (near?: number, far?: number): number => (near === 3 ? -1 : far === 3 ? 1 : 0);
        return stroke(direction, -1, reach(low, high)) + stroke(direction, 1, reach(high, low));
      }
      const stopsShort = low === 3 && high === 3 && arms[(direction + 2) % 4] === 0;
      const reach = stopsShort ? -1 : crossesDouble || low === 2 || high === 2 ? 1 : 0;
      return weight === 0 ? '' : weight === 2 ? stroke(direction, -1, reach, 3) : stroke(direction, 0, reach);
    })
    .join('');
}

/** Which quarters U+2596 to U+259F fill: 1 and 2 are the upper ones, 4 and 8 the lower. */
const QUADRANTS = [4, 8, 1, 13, 9, 7, 11, 2, 6, 14];

function blockPath(code: number): string {
  if (code === 0x2580) return rect(0, 0, W, H / 2);
  if (code <= 0x2588) return rect(0, H - (H * (code - 0x2580)) / 8, W, (H * (code - 0x2580)) / 8);
  if (code <= 0x258f) return rect(0, 0, (W * (0x2590 - code)) / 8, H);
  if (code === 0x2590) return rect(W / 2, 0, W / 2, H);
  if (code <= 0x2593) return rect(0, 0, W, H);
  if (code === 0x2594) return rect(0, 0, W, H / 8);
  if (code === 0x2595) return rect((W * 7) / 8, 0, W / 8, H);
  const filled = QUADRANTS[code - 0x2596] ?? 0;
  return [0, 1, 2, 3]
    .map((at) => (filled & (1 << at) ? rect(((at % 2) * W) / 2, ((at >> 1) * H) / 2, W / 2, H / 2) : ''))
    .join('');
}

/** The column and the row of each of a braille pattern's bits. */
const BRAILLE_DOTS = ['00', '01', '02', '10', '11', '12', '03', '13'];

function braillePath(bits: number): string {
  return BRAILLE_DOTS.map(([column, row], bit) =>
    bits & (1 << bit) ? rect(2 + Number(column) * 4, 2 + Number(row) * 4, 2, 2) : '',
  ).join('');
}

const [X, Y] = [CENTER_X + 0.5, CENTER_Y + 0.5];
const LINES: Record<string, string> = {
  '╭': `M${X} ${H}V${Y + 4}q0 -4 4 -4H${W}`,
  '╮': `M${X} ${H}V${Y + 4}q0 -4 -4 -4H0`,
  '╯': `M${X} 0V${Y - 4}q0 4 -4 4H0`,
  '╰': `M${X} 0V${Y - 4}q0 4 4 4H${W}`,
  '╱': `M${W} 0L0 ${H}`,
  '╲': `M0 0L${W} ${H}`,
  '╳': `M${W} 0L0 ${H}M0 0L${W} ${H}`,
  '\ue0b1': `M0 0L${W} ${H / 2}L0 ${H}`,
  '\ue0b3': `M${W} 0L0 ${H / 2}L${W} ${H}`,
};
const POWERLINE_ARROWS: Record<string, string | undefined> = { '\ue0b0': LINES['\ue0b1'], '\ue0b2': LINES['\ue0b3'] };

/**
 * The SVG attributes of a path that draws a character in `currentColor`, for those that must meet their neighbours
 * exactly. No font does that at every size.
 */
export function glyphShape(char: string): string | undefined {
  const code = char.charCodeAt(0);
  if (char.length !== 1 || code < 0x2500) return undefined;
  if (LINES[char]) return `d="${LINES[char]}" fill="none" stroke="currentColor"`;
  const filled = (path: string): string => `d="${path}" fill="currentColor"`;
  const crisp = (path: string): string => `${filled(path)} shape-rendering="crispEdges"`;
  if (POWERLINE_ARROWS[char]) return filled(`${POWERLINE_ARROWS[char]}z`);
  if (code <= 0x257f) return crisp(boxPath(Array.from(BOX_ARMS[code - 0x2500] ?? '', Number)));
  if (code >= 0x2591 && code <= 0x2593) return `${crisp(blockPath(code))} fill-opacity="${(code - 0x2590) / 4}"`;
  if (code <= 0x259f) return crisp(blockPath(code));
  return code >= 0x2800 && code <= 0x28ff ? filled(braillePath(code - 0x2800)) : undefined;
}
