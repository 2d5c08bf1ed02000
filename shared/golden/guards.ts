import * as v from 'valibot';
import { describeRegion } from '../scenario/describe.ts';
import { type Guards, MOBILE_PROFILE, OVERFLOW_CHECKS } from '../scenario/model.ts';
import type { Mask } from '../screen/mask.ts';
import { plainLines, showControls } from '../text.ts';
import { guardsEntries, parseJson, requireVersion } from '../trace/codec.ts';
import { GOLDEN_VERSION } from './screen-file.ts';

export function printGuards({ profile, maxKeyEvents, checks, masks }: Guards): string {
  const fields = { version: GOLDEN_VERSION, profile, max_key_events: maxKeyEvents ?? null, checks, mask: masks };
  const lines = Object.entries(fields).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

export function parseGuards(text: string): Guards {
  const data = (parseJson(plainLines(text)) ?? {}) as Record<string, unknown>;
  requireVersion('golden', data.version, GOLDEN_VERSION);
  const result = v.safeParse(v.object(guardsEntries), {
    ...data,
    maxKeyEvents: data.max_key_events ?? undefined,
    masks: data.mask,
  });
  if (!result.success) throw new Error(`its ${v.getDotPath(result.issues[0])} cannot be read`);
  return result.output;
}

function describeMask({ regex, region }: Mask): string {
  return [regex !== undefined && `/${showControls(regex)}/`, region && describeRegion(region)]
    .filter(Boolean)
    .join(' in ');
}

export interface GuardChange {
  words: string;
  /** It lets something pass that would have failed. */
  loosens: boolean;
}

export function guardChanges(before: Guards, after: Guards): GuardChange[] {
  const changes: GuardChange[] = [];
  const compare = (name: string, from: unknown, to: unknown, loosens: boolean): void => {
    if (from !== to) changes.push({ words: `${name} ${from ?? 'none'} → ${to ?? 'none'}`, loosens });
  };
  const budget = (guards: Guards): number => guards.maxKeyEvents ?? Number.POSITIVE_INFINITY;
  const leniency = (guards: Guards): number => OVERFLOW_CHECKS.indexOf(guards.checks.overflow);
  compare('max_key_events', before.maxKeyEvents, after.maxKeyEvents, budget(after) > budget(before));
  compare('profile', before.profile, after.profile, before.profile === MOBILE_PROFILE);
  // Each of the two lenient newline checks allows something that the other does not.
  compare('checks.newlines', before.checks.newlines, after.checks.newlines, after.checks.newlines !== 'crlf');
  compare('checks.overflow', before.checks.overflow, after.checks.overflow, leniency(after) > leniency(before));
  const [old, fresh] = [before.masks.map(describeMask), after.masks.map(describeMask)];
  for (const mask of fresh) if (!old.includes(mask)) changes.push({ words: `new mask ${mask}`, loosens: true });
  for (const mask of old) if (!fresh.includes(mask)) changes.push({ words: `mask ${mask} removed`, loosens: false });
  return changes;
}

export function describeGuards({ profile, maxKeyEvents, checks, masks }: Guards): string {
  const masked = masks.map((mask) => `, mask ${describeMask(mask)}`).join('');
  return `profile ${profile}, max_key_events ${maxKeyEvents ?? 'none'}, newlines ${checks.newlines}, overflow ${checks.overflow}${masked}`;
}
