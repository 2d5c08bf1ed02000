import type { HostName } from '../../shared/hosts.ts';
import type { Size } from '../../shared/screen/snapshot.ts';
import type { Scope } from './scope.ts';

/** What every host is asked for. A window manager may decide otherwise, so the window's own report counts. */
export const REQUESTED_SIZE: Size = { cols: 80, rows: 24 };

export const WINDOW_TITLE = 'ttyproof';

/** The one command that a window runs. It starts the bridge, and knows nothing of the target. */
export interface Bootstrap {
  argv: string[];
  env: Record<string, string>;
  /** Resolves once that command has connected. */
  connected: Promise<void>;
}

/** A host's window, as its platform's capture driver sees it. */
export interface HostWindow {
  /** Resolves once the desktop has given the new window its final size. */
  placed(): Promise<void>;
  /** A PNG of exactly this window, once it has painted what it has parsed. */
  picture(): Promise<Uint8Array>;
  /** Starts a video, where one can be made. The function that it gives ends the video and gives its path. */
  record?(): Promise<(() => Promise<string | undefined>) | undefined>;
}

/** A terminal application that can open a fresh window. */
export interface Host {
  readonly name: HostName;
  readonly label: string;
  readonly platform: NodeJS.Platform;
  /** What to install so that this host can run, or undefined if it can. */
  missing(): string | undefined;
  version(scope: Scope): Promise<string>;
  /** Opens the window. All that it starts belongs to the scope. */
  launch(scope: Scope, bootstrap: Bootstrap): Promise<HostWindow>;
}

/** The first dotted or plain number in a program's answer. */
export function versionIn(text: string): string {
  return /\d+(\.\d+)*/.exec(text)?.[0] ?? 'unknown';
}
