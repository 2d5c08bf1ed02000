import * as v from 'valibot';
import { parseKey } from '../keys/key.ts';
import { MAX_SCENARIO_BYTES } from '../scenario/limits.ts';
import { PRESENTATIONS, PROFILES, type Profile } from '../scenario/model.ts';
import type { Mask } from '../screen/mask.ts';
import type { Roles } from '../screen/roles.ts';
import type { Size } from '../screen/snapshot.ts';
import type { Saved, Verification } from './model.ts';

const text = v.pipe(v.string(), v.maxLength(MAX_SCENARIO_BYTES));
const whole = (least: number) => v.pipe(v.number(), v.integer(), v.minValue(least));
const flag = v.boolean();
const at = v.object({ row: whole(1), column: whole(1) });
const range = v.optional(v.tuple([whole(1), whole(1)]));
const pointed = { text, at: v.optional(at) };
const keyName = v.pipe(
  text,
  v.check((name) => parseKey(name)?.name === name, 'there is no such key'),
);

function command<const Type extends string, const Entries extends v.ObjectEntries>(type: Type, entries: Entries) {
  return v.object({ type: v.literal(type), ...entries });
}

/** All that a person can ask of the recorder, from the app or from a plain terminal. */
export const recorderCommand = v.variant('type', [
  command('key', { key: v.object({ name: keyName, ctrl: flag, alt: flag, shift: flag, super: flag }) }),
  command('paste', { text }),
  command('click', { button: v.picklist(['left', 'middle', 'right']), at }),
  command('scroll', { direction: v.picklist(['up', 'down']), at }),
  command('resize', { cols: whole(0), rows: whole(0) }),

  command('assert-text', { how: v.picklist(['present', 'absent', 'styled']), ...pointed }),
  command('assert-cursor', {}),
  command('assert-running', {}),
  // Brings `files` up to date, which reads the whole workspace.
  command('find-files', {}),
  command('assert-file', { path: text }),
  command('capture', { name: text }),

  command('mask', {
    mask: v.object({ regex: v.optional(text), region: v.optional(v.object({ rows: range, columns: range })) }),
  }),
  command('unmask', { index: whole(0) }),
  command('role', { name: text, ...pointed }),
  command('forget-role', { name: text }),
  // What is typed up to the next Enter is a secret, though the program does not hide it.
  command('hide-typing', { hidden: flag }),
  command('mark-secret', { id: whole(0), name: text, part: v.optional(text) }),
  command('edit-step', { id: whole(0), text }),
  command('remove-step', { id: whole(0) }),

  // Starts the program afresh and replays the steps: with `keep`, only that many of the recorded ones,
  // and with `after`, following that many of the file's own.
  command('restart', {
    keep: v.optional(whole(0)),
    after: v.optional(whole(0)),
    secrets: v.optional(v.record(text, text)),
  }),
  // `replaceRest` drops the steps that the file had after the recorded ones.
  command('verify', { replaceRest: v.optional(flag) }),
  command('choose', { label: text, accepted: flag }),
  command('save', { overwrite: flag }),
]);

export type RecorderCommand = v.InferOutput<typeof recorderCommand>;

/** The app's form for a new recording. Paths are from the project's root. */
export const setupForm = v.object({
  command: text,
  file: text,
  description: text,
  fixtures: v.array(v.object({ path: text, content: text, from: v.optional(text) })),
  profile: v.picklist(PROFILES),
  viewport: v.object({ cols: whole(0), rows: whole(0) }),
  presentation: v.picklist(PRESENTATIONS),
});

export type SetupForm = v.InferOutput<typeof setupForm>;

export interface DraftSummary {
  file: string;
  steps: number;
}

export interface StepView {
  id: number;
  /** As the file will have it. */
  text: string;
  inferred: boolean;
  /** It types or pastes plain text, and so can become a secret. */
  typed: boolean;
}

/** What there is to show of a recording. It holds no secret. */
export interface RecorderState {
  phase: 'starting' | 'recording' | 'verifying' | 'reviewing' | 'saved';
  /** From the project's root. */
  file: string;
  argv: string[];
  profile: Profile;
  resizable: boolean;
  size: Size;
  /** The file's own steps, before and after the recorded ones. */
  earlier: string[];
  later: string[];
  steps: StepView[];
  masks: Mask[];
  roles: Roles;
  secrets: string[];
  /** The program does not start until `restart` brings these. */
  missingSecrets?: string[];
  keyEvents: number;
  maxKeyEvents?: number;
  /** What is typed now is stored nowhere. */
  hidden: boolean;
  /** The program wants clicks. */
  mouse: boolean;
  /** How the program ended, in words. */
  exit?: string;
  /** Why the program is not where the steps say. */
  outOfStep?: string;
  /** Why the work would not survive a crash. */
  draftProblem?: string;
  /** Those that the program has created or changed. */
  files: string[];
  /** What the verification is doing. */
  progress?: string;
  verification?: Verification;
  /** What saving would overwrite. */
  conflict?: string;
  saved?: Saved;
}
