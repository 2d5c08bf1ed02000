import { userRegExp } from '../text.ts';

/** A kind of text that is likely to differ from run to run. */
export interface VolatileKind {
  name: string;
  regex: string;
  /** Whether a match tells the present time. That will vary, even though replays in the same minute agree. */
  tells?(match: string, now: Date): boolean;
}

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const MONTH = `(?:${MONTHS.join('|')})[a-z]*`;
const WEEKDAY = '(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*';

function numbersIn(text: string): number[] {
  return text.match(/\d+/g)?.map(Number) ?? [];
}

// Targets run with TZ=UTC.
function isNow(match: string, now: Date): boolean {
  const [hours = 0, minutes] = numbersIn(match);
  return hours % 12 === now.getUTCHours() % 12 && minutes === now.getUTCMinutes();
}

function isToday(match: string, now: Date): boolean {
  const numbers = numbersIn(match);
  const month = match.includes(MONTHS[now.getUTCMonth()] as string) || numbers.includes(now.getUTCMonth() + 1);
  return month && numbers.includes(now.getUTCDate());
}

/** The more specific kinds come first. */
export const VOLATILE_KINDS: readonly VolatileKind[] = [
  { name: 'a date', regex: `${WEEKDAY} ${MONTH} +\\d+ [\\d:]+(?: [AP]M)? \\w+ \\d{4}`, tells: isToday },
  { name: 'a date', regex: '\\d{4}-\\d\\d-\\d\\d', tells: isToday },
  { name: 'a date', regex: '\\b\\d\\d?[./]\\d\\d?[./]\\d{4}\\b', tells: isToday },
  {
    name: 'a date',
    regex: `(?:${WEEKDAY},? +)?\\b(?:${MONTH} +\\d\\d?|\\d\\d? ${MONTH})\\b(?:,? \\d{4})?`,
    tells: isToday,
  },
  { name: 'a clock', regex: '\\d\\d:\\d\\d:\\d\\d[.,]\\d+', tells: isNow },
  { name: 'a clock', regex: '\\d\\d?:\\d\\d(?::\\d\\d)? ?[AaPp][Mm]\\b', tells: isNow },
  { name: 'a clock', regex: '\\d\\d?:\\d\\d:\\d\\d', tells: isNow },
  { name: 'a clock', regex: '\\d\\d?:\\d\\d', tells: isNow },
  { name: 'an id', regex: '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}' },
  { name: 'an id', regex: '\\b[0-9a-f]{7,}\\b' },
  { name: 'a duration', regex: '\\d+(?:\\.\\d+)? ?(?:[mµn]?s|seconds?)\\b' },
];

const ANY_VOLATILE = userRegExp(VOLATILE_KINDS.map(({ regex }) => regex).join('|'));

export function replaceVolatile(text: string, replacement: (match: string) => string): string {
  return text.replace(ANY_VOLATILE, replacement);
}

export function looksVolatile(text: string): boolean {
  return text.search(ANY_VOLATILE) >= 0;
}
