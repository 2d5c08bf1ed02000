import { distance } from 'fastest-levenshtein';

/** `; did you mean "x"?`, or else the choices if they are few, to end a message with. */
export function suggest(given: string, choices: readonly string[]): string {
  const wanted = given.slice(0, 100).toLowerCase();
  const ranked = choices
    .map((choice) => {
      const known = choice.toLowerCase();
      const related = wanted.length > 2 && known.length > 2 && (known.includes(wanted) || wanted.includes(known));
      return { choice, cost: Math.min(distance(wanted, known), related ? 2 : Number.POSITIVE_INFINITY) };
    })
    .sort((a, b) => a.cost - b.cost);
  const [best] = ranked;
  if (best && best.cost <= Math.max(2, wanted.length / 3)) return `; did you mean "${best.choice}"?`;
  return choices.length > 0 && choices.length <= 24 ? `; expected one of: ${choices.join(', ')}` : '';
}
