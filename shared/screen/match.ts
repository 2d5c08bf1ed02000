import { escapeRegExp, userRegExp } from '../text.ts';
import { CURSOR_ROLE, holdsCursor, type Roles, styleRoles } from './roles.ts';
import { type Region, ScreenText, type ScreenTextOptions, type TextCell } from './screen-text.ts';
import type { Line, Position, Snapshot } from './snapshot.ts';
import { describeStyle, hasStyle, type StyleQuery } from './style.ts';

/** Exactly one of the two. */
export interface Pattern {
  text?: string;
  regex?: string;
}

export interface TextQuery extends Pattern, StyleQuery {
  row?: number;
  region?: Region;
  scrollback?: boolean;
  role?: string;
}

export interface SearchScope {
  screen: Snapshot;
  roles: Roles;
  /** The scrollback, for a query that asks for it. */
  history?: Line[];
}

export interface Found extends Position {
  text: string;
  cells: TextCell[];
}

export function patternRegExp({ text, regex }: Pattern): RegExp {
  return regex === undefined ? new RegExp(escapeRegExp(text ?? ''), 'g') : userRegExp(regex);
}

/** On a screen, text matches what looks the same: a blank of either kind, and accents composed or not. */
function screenRegExp(query: Pattern): RegExp {
  if (query.text === undefined) return patternRegExp(query);
  const forms = new Set([query.text, query.text.normalize('NFC'), query.text.normalize('NFD')]);
  return new RegExp([...forms].map((form) => escapeRegExp(form).replace(/[ \u00a0]/g, '[ \u00a0]')).join('|'), 'g');
}

export function queryRegion({ row, region }: TextQuery): Region | undefined {
  return row === undefined ? region : { ...region, rows: [row, row] };
}

function scopeText({ screen, history = [] }: SearchScope, options: ScreenTextOptions): ScreenText {
  return new ScreenText(history.length ? [...history, ...screen.lines] : screen.lines, {
    ...options,
    firstRow: 1 - history.length,
  });
}

function meetsStyle(cells: TextCell[], query: TextQuery, { screen, roles }: SearchScope): boolean {
  if (query.role === CURSOR_ROLE && !cells.some((cell) => holdsCursor(screen, cell, cell.width))) return false;
  if (cells.length === 0) return !query.role && describeStyle(query) === describeStyle({});
  // Programs often leave the blanks between styled words unstyled.
  const inked = cells.filter((cell) => cell.text !== ' ');
  return (inked.length > 0 ? inked : cells).every(
    ({ style }) =>
      hasStyle(style, query) &&
      (!query.role || query.role === CURSOR_ROLE || styleRoles(style, roles).includes(query.role)),
  );
}

/** The places where a query holds, in reading order. */
export function findText(scope: SearchScope, query: TextQuery, limit = Number.POSITIVE_INFINITY): Found[] {
  const search = (padTo?: (row: number) => number): Found[] => {
    const source = scopeText(scope, { region: queryRegion(query), padTo });
    const pattern = screenRegExp(query);
    const found: Found[] = [];
    for (let match = pattern.exec(source.text); match && found.length < limit; match = pattern.exec(source.text)) {
      const cells = source.cells(match.index, match.index + match[0].length);
      const holds = meetsStyle(cells, query, scope);
      if (holds) found.push({ text: match[0], cells, row: cells[0]?.row ?? 1, column: cells[0]?.column ?? 1 });
      if (!holds || match[0] === '')
        pattern.lastIndex = match.index + ((source.text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1);
    }
    return found;
  };
  const found = search();
  if (found.length > 0) return found;
  // Rows are searched without their trailing blanks, but a prompt such as "$ " ends in one.
  const { cols, cursor } = scope.screen;
  if (query.regex === undefined) return query.text?.endsWith(' ') ? search(() => cols) : found;
  return / |\\s/.test(query.regex) ? search((row) => (row === cursor.row ? cursor.column - 1 : 0)) : found;
}

/** Longer texts are compared by their start, to bound the time that a failure message takes. */
const MAX_COMPARED_LENGTH = 200;

/** The text on the screen that takes the fewest edits to become `wanted`, if it is at all alike. */
export function closestText(screen: Snapshot, wanted: string): Found | undefined {
  const source = new ScreenText(screen.lines);
  const needle = wanted.slice(0, MAX_COMPARED_LENGTH);
  const same = (a: string, b: string): number => (a === b ? 0 : a.toLowerCase() === b.toLowerCase() ? 0.25 : 1);
  // Sellers' algorithm: edit distance with a free start, keeping where each alignment began.
  let column = Array.from({ length: needle.length + 1 }, (_, cost) => ({ cost, start: 0 }));
  let best = { cost: needle.length / 2, start: 0, end: 0 };
  for (let end = 1; end <= source.text.length; end++) {
    const next = [{ cost: 0, start: end }];
    for (let at = 1; at <= needle.length; at++) {
      const [diagonal, skipped, missing] = [column[at - 1], column[at], next[at - 1]] as [
        Alignment,
        Alignment,
        Alignment,
      ];
      let chosen = {
        cost: diagonal.cost + same(needle.charAt(at - 1), source.text.charAt(end - 1)),
        start: diagonal.start,
      };
      for (const other of [skipped, missing])
        if (other.cost + 1 < chosen.cost) chosen = { cost: other.cost + 1, start: other.start };
      next.push(chosen);
    }
    column = next;
    const whole = column[needle.length] as Alignment;
    const grows = whole.cost === best.cost && whole.start === best.start && end - whole.start <= needle.length;
    if (whole.cost < best.cost || (grows && best.end > 0)) best = { ...whole, end };
  }
  const cells = source.cells(best.start, best.end);
  const [first] = cells;
  return first && { text: source.text.slice(best.start, best.end), cells, row: first.row, column: first.column };
}

interface Alignment {
  cost: number;
  start: number;
}
