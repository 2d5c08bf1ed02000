import type { MouseButton } from '../keys/mouse.ts';
import type { Mask } from '../screen/mask.ts';
import type { Pattern, TextQuery } from '../screen/match.ts';
import type { Roles } from '../screen/roles.ts';
import type { Region } from '../screen/screen-text.ts';
import type { Size } from '../screen/snapshot.ts';

export const MOBILE_PROFILE = 'ios-default-qwertz-space-path';
export const PROFILES = ['attached-keyboard', MOBILE_PROFILE] as const;
export type Profile = (typeof PROFILES)[number];

/** Both lists go from the strictest to the loosest. */
export const NEWLINE_CHECKS = ['crlf', 'cooked', 'cursor-motion'] as const;
export const OVERFLOW_CHECKS = ['forbid', 'fullscreen', 'allow'] as const;

export interface Checks {
  newlines: (typeof NEWLINE_CHECKS)[number];
  overflow: (typeof OVERFLOW_CHECKS)[number];
}

export const PRESENTATIONS = ['pty', 'native-terminal'] as const;
export type Presentation = (typeof PRESENTATIONS)[number];

/** The artifacts that `golden` can list. Pictures are never goldens. */
export const SEMANTIC_ARTIFACTS = [
  'manifest.tsv',
  'visible-controls.normalized.txt',
  'transcript.txt',
  'widths.tsv',
  'keystrokes.tsv',
  'saved-files.tsv',
] as const;
export type SemanticArtifact = (typeof SEMANTIC_ARTIFACTS)[number];

/** Where the mouse acts: on some text, or on a cell. */
export interface PointerTarget {
  text?: string;
  nth?: number;
  region?: Region;
  row?: number;
  column?: number;
}

/** Each action's options. Times are in milliseconds. */
export interface StepOptions {
  waitForText: TextQuery;
  waitForNotText: TextQuery;
  assertText: TextQuery;
  assertNotText: TextQuery;
  waitForStable: { quiet?: number };
  sendText: { text: string; delay?: number };
  paste: { text: string };
  /** Key names are canonical. */
  sendKeys: { keys: string[]; repeat?: number };
  click: PointerTarget & { button?: MouseButton };
  scroll: PointerTarget & { direction: 'up' | 'down'; lines?: number };
  resize: Size;
  signal: { signal: string };
  assertCursor: { row?: number; column?: number; visible?: boolean };
  assertTitle: Pattern;
  assertProcessRunning: Record<never, never>;
  assertProcessExited: { code?: number; signal?: string };
  assertFile: { path: string; equals?: string; contains?: string; regex?: string; exists?: boolean };
  capture: { name: string };
}

export type Action = keyof StepOptions;
export type StepOf<A extends Action> = { action: A; timeout?: number; line?: number } & StepOptions[A];
export type Step = { [A in Action]: StepOf<A> }[Action];

export interface Service {
  argv: string[];
  /** Text in its output that says it is ready. */
  ready?: string;
  env?: Record<string, string>;
}

/** The rules that a run is judged by, and that a golden guards against loosening. */
export interface Guards {
  profile: Profile;
  maxKeyEvents?: number;
  checks: Checks;
  masks: Mask[];
}

/** A valid scenario with every default filled in. Its texts may still hold placeholders. */
export interface Scenario extends Guards {
  description?: string;
  tags: string[];
  platforms?: string[];
  argv: string[];
  cwd?: string;
  env: Record<string, string>;
  presentation: Presentation;
  viewport: Size;
  /** A `from` path is relative to the scenario, or to the project if the file came from its defaults. */
  files: { path: string; content?: string; from?: string; inherited?: boolean }[];
  setup: string[][];
  services: Service[];
  prelude?: string[];
  roles: Roles;
  /** Absent without goldens. Otherwise the artifacts that are kept beside the screens. */
  golden?: SemanticArtifact[];
  timeout: number;
  maxOutput: number;
  steps: Step[];
}

/** What is wrong with a scenario or a project file, and where. */
export interface Issue {
  file: string;
  line: number;
  column: number;
  message: string;
}

export function formatIssue({ file, line, column, message }: Issue): string {
  return `${file}:${line}:${column}: ${message}`;
}
