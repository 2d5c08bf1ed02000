import { quote } from '../text.ts';
import type { Problem } from './events.ts';

/** What there is to say about a problem beyond its message, as labelled lines. */
export function problemFacts({
  expected,
  actual,
  closest,
  offset,
  bytes,
  details = [],
  hint,
}: Problem): [label: string, value: string][] {
  const facts: [string, string | undefined][] = [
    ['Expected', expected],
    ['Actual', actual],
    ['Closest', closest && `${quote(closest.text)} at row ${closest.row}, column ${closest.column}`],
    ['Bytes', bytes && `${bytes}  (▸ marks byte ${offset} of raw.bin)`],
    ...details.map((detail, index): [string, string] => [index === 0 ? 'Details' : '', detail]),
    ['Next', hint],
  ];
  return facts.filter((fact): fact is [string, string] => fact[1] !== undefined);
}
