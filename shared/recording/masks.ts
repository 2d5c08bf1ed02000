import { diffScreens, screenSignature } from '../screen/compare.ts';
import { applyMasks, MASK_CHARACTER, type Mask } from '../screen/mask.ts';
import { ScreenText } from '../screen/screen-text.ts';
import { type Snapshot, screenRows } from '../screen/snapshot.ts';
import { escapeRegExp, quote, userRegExp } from '../text.ts';
import { VOLATILE_KINDS, type VolatileKind } from './volatile.ts';

/** One capture, as each replay had it. */
export type Takes = Snapshot[];

export interface MaskFinding {
  mask: Mask;
  reason: string;
}

/** If more of a screen than this varies, the replays went different ways, and a mask would only hide that. */
const MAX_VARYING_SHARE = 1 / 3;
const CONTEXT_LENGTH = 12;

function matchesOf(screen: Snapshot, { regex }: VolatileKind): string[] {
  return new ScreenText(screen.lines).text.match(userRegExp(regex)) ?? [];
}

function knownKind(kind: VolatileKind, frames: Takes[], times: Date[]): string | undefined {
  for (const takes of frames) {
    const [first = [], ...others] = takes.map((screen) => matchesOf(screen, kind));
    for (const [index, match] of first.entries()) {
      const other = others.map((matches) => matches[index]).find((text) => text !== undefined && text !== match);
      if (other) return `${kind.name} that varied: ${quote(match)}, then ${quote(other)}`;
      if (times.some((time) => kind.tells?.(match, time)))
        return `${kind.name} that shows the present: ${quote(match)}`;
    }
  }
  return undefined;
}

/** Masks the one word in which some rows differ, by the words before it. */
function varyingWord(rows: string[]): MaskFinding | undefined {
  const words = rows.map((row) => row.split(/([^\p{L}\p{N}]+)/u));
  const [first = []] = words;
  const at = first.findIndex((word, index) => words.some((other) => other[index] !== word));
  const values = words.map((parts) => parts[at] ?? '');
  const before = first.slice(0, at).join('').split(MASK_CHARACTER).at(-1) ?? '';
  const context =
    new RegExp(`(?<=^|\\s)\\S.{0,${CONTEXT_LENGTH}}$|.{0,${CONTEXT_LENGTH}}$`, 'u').exec(before)?.[0] ?? '';
  // The parts at odd places are what stands between the words.
  if (at % 2 !== 0 || values.includes('') || !/\p{L}/u.test(context) || context.includes('${{')) return undefined;
  const word = values.every((value) => /^\d+$/.test(value)) ? '\\d+' : '\\w+';
  const reason = `it varied: ${[...new Set(values)].map((value) => quote(value, 40)).join(', then ')}`;
  return { mask: { regex: `(?<=${escapeRegExp(context)})${word}` }, reason };
}

function varyingRows([first, ...others]: Takes): number[] {
  return [...new Set(others.flatMap((other) => diffScreens(first as Snapshot, other).rows))];
}

export function rowMask(row: number): Mask {
  return { region: { rows: [row, row] } };
}

export function agree(takes: Takes, masks: readonly Mask[]): boolean {
  return new Set(takes.map((screen) => screenSignature(applyMasks(screen, masks)))).size <= 1;
}

/** The narrowest masks under which the takes of each frame agree, now and on another day. `times` span the replays. */
export function findMasks(frames: Takes[], given: readonly Mask[], times: Date[]): MaskFinding[] {
  const found: MaskFinding[] = [];
  const masked = (takes: Takes): Takes =>
    takes.map((screen) => applyMasks(screen, [...given, ...found.map(({ mask }) => mask)]));
  for (const kind of VOLATILE_KINDS) {
    const reason = knownKind(kind, frames.map(masked), times);
    if (reason) found.push({ mask: { regex: kind.regex }, reason });
  }
  for (const takes of frames) {
    const varying = () => varyingRows(masked(takes));
    if (varying().length > (takes[0]?.rows ?? 0) * MAX_VARYING_SHARE) continue;
    for (let [row] = varying(); row !== undefined; [row] = varying()) {
      const index = row - 1;
      const word = varyingWord(masked(takes).map((screen) => screenRows(screen)[index] ?? ''));
      const isNew = ({ mask }: MaskFinding): boolean =>
        !found.some((old) => JSON.stringify(old.mask) === JSON.stringify(mask));
      const next = [word, { mask: rowMask(row), reason: 'this row differed between replays' }].find(
        (one) => one && isNew(one),
      );
      if (!next) break;
      found.push(next);
    }
  }
  return found;
}
