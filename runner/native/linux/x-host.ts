import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { HostName } from '../../../shared/hosts.ts';
import { PALETTE } from '../../../shared/screen/theme.ts';
import { findProgram } from '../../process/which.ts';
import { type Host, versionIn } from '../host.ts';
import type { Scope } from '../scope.ts';
import { cacheFolder, runTool, startService } from '../tool.ts';
import { openDisplay } from './display.ts';
import { findWindow } from './find-window.ts';
import { XWindow } from './x-window.ts';

/** The look that every Linux host is given, so that their pictures differ only in how they render. */
export const FONT = { family: 'DejaVu Sans Mono', points: 11 } as const;
export const PADDING_PIXELS = 6;
export const ANSI_COLORS = PALETTE.slice(0, 16);
/** With none, a stray turn of the wheel cannot scroll the screen out of a picture. */
export const SCROLLBACK_LINES = 0;

/** What a Linux host gets to start itself with. */
export interface Stage {
  scope: Scope;
  /** A fresh folder, so that none of the user's settings apply. */
  home: string;
  /** Built from scratch, with the display in it. */
  env: Record<string, string>;
  /** Writes a file under `home`, and gives its path. */
  write(path: string, lines: readonly string[]): string;
  /** Starts a process that lives as long as the window, with `env` and more. */
  start(program: string, args: readonly string[], env?: Record<string, string>): void;
}

export interface XHostRecipe {
  /** Also the name of its program, and of its package in the common distributions. */
  name: HostName;
  label: string;
  versionArgs?: string[];
  needsOpenGl?: boolean;
  /** What it lacks beyond its program, as a remedy. */
  missing?(): string | undefined;
  open(stage: Stage, command: readonly string[]): void | Promise<void>;
}

function freshEnvironment(scope: Scope, home: string): Record<string, string> {
  return {
    PATH: process.env.PATH ?? '/usr/bin:/bin',
    HOME: home,
    XDG_RUNTIME_DIR: home,
    // Font and shader caches take seconds to build.
    XDG_CACHE_HOME: cacheFolder(scope),
    LC_ALL: 'C.UTF-8',
    // Without an address, Konsole starts a bus and leaves it running.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  };
}

function setStage(scope: Scope, displayEnv: Record<string, string>): Stage {
  const home = scope.owner.tempFolder();
  const env = { ...freshEnvironment(scope, home), ...displayEnv };
  return {
    scope,
    home,
    env,
    write(path, lines) {
      const file = join(home, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, `${lines.join('\n')}\n`);
      return file;
    },
    start: (program, args, extra) => void startService(scope, program, args, { cwd: home, env: { ...env, ...extra } }),
  };
}

export function xHost({
  name,
  label,
  versionArgs = ['--version'],
  needsOpenGl = false,
  missing,
  open,
}: XHostRecipe): Host {
  return {
    name,
    label,
    platform: 'linux',
    missing: () => (findProgram(name) ? missing?.() : `Install the package ${name}, or put its program on PATH.`),
    async version(scope) {
      // Qt wants a display even to print a version.
      const env = { ...freshEnvironment(scope, scope.owner.tempFolder()), QT_QPA_PLATFORM: 'offscreen' };
      return versionIn((await runTool(scope, name, versionArgs, env)).stdout);
    },
    async launch(scope, { argv, connected }) {
      const display = await openDisplay(scope, needsOpenGl);
      await open(setStage(scope, display.env), argv);
      await scope.wait(connected);
      return new XWindow(scope, display, await scope.poll(() => findWindow(display, scope.owner.pids() ?? [])));
    },
  };
}
