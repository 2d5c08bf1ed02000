import type { Key } from '../keys/key.ts';
import type { MouseButton } from '../keys/mouse.ts';
import type { Checks, Presentation, Profile, Step } from '../scenario/model.ts';
import type { Mask } from '../screen/mask.ts';
import type { Roles } from '../screen/roles.ts';
import type { Position, Size, Snapshot } from '../screen/snapshot.ts';
import type { Problem } from '../trace/events.ts';

/** One thing that a person does to the terminal. A terminal's reply is none, so it can never become a step. */
export type Gesture =
  | { type: 'key'; key: Key }
  | { type: 'paste'; text: string }
  | { type: 'click'; button: MouseButton; at: Position }
  | { type: 'scroll'; direction: 'up' | 'down'; at: Position }
  | ({ type: 'resize' } & Size);

export interface RecordedStep {
  id: number;
  step: Step;
  /** The recorder chose this wait, and may choose again. What a person did or wrote is never changed. */
  inferred?: boolean;
}

/** What a new scenario starts from. What is left out comes from the project's defaults. */
export interface Setup {
  argv: string[];
  description?: string;
  /** From a path in the workspace to its content, or to a fixture relative to the scenario. */
  files: Record<string, string | { from: string }>;
  profile?: Profile;
  viewport?: Size;
  presentation?: Presentation;
}

/** A recording that is not saved yet. It holds no secret, and is all that must survive a crash. */
export interface Draft {
  file: string;
  /** The scenario that the steps go into. A new one has none of its own. */
  source: string;
  /** The source is that of an existing file. */
  continues: boolean;
  /** How many of the source's steps come first. */
  after: number;
  /** The recorded steps take the place of the source's later ones. */
  replaceRest: boolean;
  steps: RecordedStep[];
  masks: Mask[];
  roles: Roles;
}

export interface Amendment {
  mask?: Mask;
  checks?: Partial<Checks>;
  maxKeyEvents?: number;
  /** Goes after the recorded steps. */
  step?: Step;
}

export interface Proposal extends Amendment {
  /** The change as the file will show it, which also tells proposals apart. */
  label: string;
  reason: string;
  accepted: boolean;
}

export interface Verification {
  passed: boolean;
  /** Of the scenario exactly as it would be saved. */
  replays: { passed: boolean; durationMs: number }[];
  source: string;
  proposals: Proposal[];
  /** What was changed in the recording to make it replay. */
  repairs: string[];
  /** Where the replays agree with each other, but not with what the person saw. */
  surprises: string[];
  failure?: Problem;
  /** The failed step's line in the source, and whether it is one that the file had after the recorded ones. */
  failedAt?: { line?: number; later: boolean };
  /** The screen at the failure, or else the last one with something on it. */
  screen?: Snapshot;
}

export interface Saved {
  /** `pending` leaves the changes to existing goldens for review. */
  goldens: 'created' | 'pending' | 'unchanged' | 'none';
  /** Why the saved scenario's first run failed, if it did for another reason than pending goldens. */
  failure?: string;
}
