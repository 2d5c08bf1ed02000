import type { Color, Style } from './snapshot.ts';

/** The one set of colours that queries report and that every picture is drawn with. */
export const THEME = { foreground: '#d4d7dd', background: '#15171c', cursor: '#f5f6f8' } as const;

/** The size of a cell in pixels, in pictures and in replies to size queries. */
export const CELL_PIXELS = { width: 9, height: 18 } as const;

const BASE_COLOR_NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
export const ANSI_COLOR_NAMES = [...BASE_COLOR_NAMES, ...BASE_COLOR_NAMES.map((name) => `bright-${name}`)];

const ANSI_COLORS = [
  ...['#20232a', '#e0555f', '#5fb865', '#d9a940', '#3b6fd4', '#b46ad8', '#3fb0bd', '#d4d7dd'],
  ...['#6b7280', '#ff7b86', '#8be08f', '#f5d06f', '#79a6ff', '#d99bf5', '#74dbe6', '#ffffff'],
];

export function hexColor(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

function paletteColor(index: number): string {
  if (index >= 232) return hexColor(0x010101 * (8 + (index - 232) * 10));
  const level = (step: number): number => (step === 0 ? 0 : 55 + step * 40);
  const cube = index - 16;
  return hexColor((level(Math.floor(cube / 36)) << 16) | (level(Math.floor(cube / 6) % 6) << 8) | level(cube % 6));
}

export const PALETTE: readonly string[] = Array.from(
  { length: 256 },
  (_, index) => ANSI_COLORS[index] ?? paletteColor(index),
);

function resolveColor(color: Color | undefined, fallback: string): string {
  return (typeof color === 'number' ? PALETTE[color] : color) ?? fallback;
}

/** The colours that a person sees for a style, with inverse video applied. */
export function paint(style: Style): { fg: string; bg: string } {
  const fg = resolveColor(style.fg, THEME.foreground);
  const bg = resolveColor(style.bg, THEME.background);
  return style.inverse ? { fg: bg, bg: fg } : { fg, bg };
}
