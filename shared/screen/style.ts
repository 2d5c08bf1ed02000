import { ATTRIBUTES, type Attribute, type Cell, type Color, PLAIN, type Style } from './snapshot.ts';
import { ANSI_COLOR_NAMES } from './theme.ts';

/** What a style must have, or with `false` and `default` must not have. */
export interface StyleQuery extends Partial<Record<Attribute, boolean>> {
  fg?: Color;
  bg?: Color;
}

export function hasStyle(style: Style, query: StyleQuery): boolean {
  return (
    (query.fg === undefined || query.fg === (style.fg ?? 'default')) &&
    (query.bg === undefined || query.bg === (style.bg ?? 'default')) &&
    ATTRIBUTES.every((name) => query[name] === undefined || query[name] === (style[name] ?? false))
  );
}

const onBlanks = new WeakMap<Style, Style>();

/** The part of a cell's style that can be seen: a blank shows no weight, and its colour only as a line or inverted. */
export function visibleStyle({ text, style }: Cell): Style {
  if (text !== ' ' || style === PLAIN) return style;
  let visible = onBlanks.get(style);
  if (!visible) {
    const { bold, dim, italic, blink, invisible, fg, ...rest } = style;
    const showsColor = rest.inverse || rest.underline || rest.strikethrough || rest.overline;
    visible = showsColor && fg !== undefined ? { fg, ...rest } : rest;
    onBlanks.set(style, visible);
  }
  return visible;
}

const words = new WeakMap<Style, string>();

/** A style as goldens write it, such as `fg=4 bg=#303030 bold`. The plain style is the empty string. */
export function printStyle(style: Style): string {
  let text = words.get(style);
  if (text === undefined) {
    const values = (['fg', 'bg', 'masked'] as const).flatMap((name) =>
      style[name] === undefined ? [] : `${name}=${style[name]}`,
    );
    text = [...values, ...ATTRIBUTES.filter((name) => style[name])].join(' ');
    words.set(style, text);
  }
  return text;
}

export function parseStyle(text: string): Style | undefined {
  const style: Style = {};
  for (const word of text.split(' ')) {
    const [name, value = ''] = word.split('=');
    const attribute = ATTRIBUTES.find((known) => known === word);
    if (attribute) style[attribute] = true;
    else if (name === 'masked' && (value === 'cells' || value === 'text')) style.masked = value;
    else if ((name === 'fg' || name === 'bg') && /^(\d{1,3}|#[0-9a-f]{6})$/.test(value)) {
      style[name] = value.startsWith('#') ? value : Number(value);
    } else return undefined;
  }
  return style;
}

export function describeColor(color: Color | undefined): string {
  if (typeof color !== 'number') return color ?? 'default';
  return ANSI_COLOR_NAMES[color] ? `${ANSI_COLOR_NAMES[color]} (${color})` : `colour ${color}`;
}

/** A style or a query in words, such as `bold, background blue (4)`. */
export function describeStyle(style: StyleQuery): string {
  const parts = ATTRIBUTES.flatMap((name) => (style[name] === undefined ? [] : style[name] ? name : `not ${name}`));
  if (style.fg !== undefined) parts.push(`foreground ${describeColor(style.fg)}`);
  if (style.bg !== undefined) parts.push(`background ${describeColor(style.bg)}`);
  return parts.join(', ') || 'no style';
}

export function describeStyleChange(from: Style, to: Style): string {
  const parts: string[] = [];
  if (from.fg !== to.fg) parts.push(`foreground ${describeColor(from.fg)} → ${describeColor(to.fg)}`);
  if (from.bg !== to.bg) parts.push(`background ${describeColor(from.bg)} → ${describeColor(to.bg)}`);
  for (const name of [...ATTRIBUTES, 'masked'] as const) {
    if (from[name] !== to[name]) parts.push(`${to[name] ? 'now' : 'no longer'} ${name}`);
  }
  return parts.join(', ');
}
