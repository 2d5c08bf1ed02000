import type { Mask } from '../screen/mask.ts';
import type { Amendment, Draft, Setup } from './model.ts';
import { maskData, printPairs, stepData } from './print.ts';
import { Splicer } from './splice.ts';

function isJson(file: string): boolean {
  return file.endsWith('.json');
}

/** A scenario with no steps yet. */
function newSource(file: string, { argv, description, files, profile, viewport, presentation }: Setup): string {
  const command = { argv, presentation };
  const head = { description, profile };
  const size = { viewport };
  const tail = { golden: true, steps: [] };
  const hasFiles = Object.keys(files).length > 0;
  if (isJson(file))
    return `${JSON.stringify({ ...head, target: { command }, ...size, ...(hasFiles && { files }), ...tail }, null, 2)}\n`;
  return [
    ...printPairs(head),
    'target:',
    '  command:',
    ...printPairs(command).map((line) => `    ${line}`),
    ...printPairs(size),
    ...(hasFiles ? ['files:', ...printPairs(files).map((line) => `  ${line}`)] : []),
    ...printPairs(tail),
    '',
  ].join('\n');
}

export function continuingDraft(file: string, source: string, after: number, replaceRest: boolean): Draft {
  return { file, source, continues: true, after, replaceRest, steps: [], masks: [], roles: {} };
}

export function newDraft(file: string, setup: Setup): Draft {
  return { ...continuingDraft(file, newSource(file, setup), 0, false), continues: false };
}

/** The file that a draft amounts to. `baseMasks` are those that its source has, or inherits. */
export function draftSource(draft: Draft, baseMasks: Mask[], amendments: Amendment[] = []): string {
  const splicer = new Splicer(draft.source, isJson(draft.file));
  for (const [name, style] of Object.entries(draft.roles)) splicer.set('roles', style, name);
  const masks = [...draft.masks, ...amendments.flatMap(({ mask }) => mask ?? [])];
  // A scenario's own list replaces that of the project's defaults.
  if (masks.length > 0) splicer.insert('mask', [...(splicer.has('mask') ? [] : baseMasks), ...masks].map(maskData));
  for (const { checks = {}, maxKeyEvents } of amendments) {
    for (const [name, level] of Object.entries(checks)) splicer.set('checks', level, name);
    if (maxKeyEvents !== undefined) splicer.set('max_key_events', maxKeyEvents);
  }
  const steps = [...draft.steps, ...amendments].flatMap(({ step }) => (step ? [stepData(step)] : []));
  splicer.insert('steps', steps, draft.after, draft.replaceRest);
  return splicer.text;
}
