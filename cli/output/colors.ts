import type { Color, Style } from '../../shared/screen/snapshot.ts';

const ATTRIBUTE_CODES = {
  bold: 1,
  dim: 2,
  italic: 3,
  underline: 4,
  inverse: 7,
  invisible: 8,
  strikethrough: 9,
} as const;

function colorCodes(base: number, color: Color | undefined): number[] {
  if (color === undefined) return [];
  if (typeof color === 'number') return color < 8 ? [base + color] : [base + 8, 5, color];
  return [base + 8, 2, ...[1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16))];
}

/** Styles text for a terminal, or leaves it plain. */
export class Colors {
  constructor(readonly enabled: boolean) {}

  style(style: Style, text: string): string {
    if (!this.enabled) return text;
    const attributes = Object.entries(ATTRIBUTE_CODES).flatMap(([name, code]) => (name in style ? code : []));
    const codes = [...attributes, ...colorCodes(30, style.fg), ...colorCodes(40, style.bg)];
    return codes.length > 0 && text ? `\x1b[${codes.join(';')}m${text}\x1b[0m` : text;
  }

  readonly red = (text: string): string => this.style({ fg: 1 }, text);
  readonly green = (text: string): string => this.style({ fg: 2 }, text);
  readonly yellow = (text: string): string => this.style({ fg: 3 }, text);
  readonly bold = (text: string): string => this.style({ bold: true }, text);
  readonly dim = (text: string): string => this.style({ dim: true }, text);
}

export function stdoutColors(): Colors {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR !== undefined) return new Colors(FORCE_COLOR !== '0' && FORCE_COLOR !== 'false');
  return new Colors(Boolean(process.stdout.isTTY) && !NO_COLOR && TERM !== 'dumb');
}
