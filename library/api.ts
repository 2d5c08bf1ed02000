import type { HostName } from '../shared/hosts.ts';
import type { Action, Checks, Presentation, Profile, Service, StepOptions } from '../shared/scenario/model.ts';
import type { Region } from '../shared/screen/screen-text.ts';
import type { Size } from '../shared/screen/snapshot.ts';
import type { StyleQuery } from '../shared/screen/style.ts';
import type { Status } from '../shared/trace/events.ts';

/** Milliseconds, or a text such as `'5s'`. */
export type Duration = number | string;

export interface CommonOptions {
  /** The artifact folder. By default, `.ttyproof` in the project. */
  out?: string;
  /** The terminal for a native presentation. */
  host?: HostName;
  /** Interrupts the run, which still leaves its evidence. Pass a test's own signal, so that its timeout does. */
  signal?: AbortSignal;
}

/** The keys of a scenario file, with those of `target.command` at the top. The project's defaults apply. */
export interface LaunchOptions extends CommonOptions {
  argv: string[];
  /** Names the artifact folder. By default, the program's name and a hash of the test. */
  name?: string;
  cwd?: string;
  env?: Record<string, string>;
  presentation?: Presentation;
  viewport?: Partial<Size>;
  /** A `from` path starts at the project's root. */
  files?: Record<string, string | { from: string }>;
  setup?: string[][];
  services?: Service[];
  prelude?: string[];
  profile?: Profile;
  max_key_events?: number;
  max_output?: number | string;
  roles?: Record<string, StyleQuery>;
  mask?: { regex?: string; row?: number; region?: Region }[];
  checks?: Partial<Checks>;
  timeout?: Duration;
  /** The environment variables that steps will use as `${{ secrets.NAME }}`. */
  secrets?: string[];
}

interface ShortValues {
  waitForText: string;
  waitForNotText: string;
  assertText: string;
  assertNotText: string;
  sendText: string;
  paste: string;
  sendKeys: string | string[];
  click: string;
  scroll: 'up' | 'down';
  signal: string;
  assertTitle: string;
  assertProcessExited: number;
  capture: string;
}

/** What a step takes: its short value or its map, as in a scenario file. */
export type StepValue<A extends Action> =
  (StepOptions[A] & { timeout?: Duration }) | (A extends keyof ShortValues ? ShortValues[A] : never);

type BareAction = 'waitForStable' | 'assertProcessRunning' | 'assertProcessExited';

/** A running program. Each step is a method, and rejects with a `RunError` if it fails. */
export type Terminal = { [A in Exclude<Action, BareAction>]: (value: StepValue<A>) => Promise<void> } & {
  [A in BareAction]: (value?: StepValue<A>) => Promise<void>;
} & {
  /** Lets the screen settle, then gives its rows without trailing blanks. */
  screen(): Promise<string[]>;
  /** The folder that the program starts in. It is removed when the run ends. */
  readonly workspace: string;
};

export interface Result {
  name: string;
  status: Status;
  /** Empty for a run that passed. */
  reason: string;
  /** The run's own folder. Absent if it was skipped. */
  artifacts?: string;
  durationMs: number;
}

/** A run that failed or was blocked. Its message is what the CLI prints: the cause, the screen and the artifacts. */
export class RunError extends Error {
  override readonly name = 'RunError';

  constructor(
    message: string,
    readonly result: Result,
  ) {
    super(message);
  }
}
