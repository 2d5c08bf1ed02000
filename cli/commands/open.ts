import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '../../runner/errors.ts';
import { runFolders } from '../../runner/store/saved-runs.ts';
import { showControls } from '../../shared/text.ts';
import { APP_VARIABLE, findApp } from '../desktop/find.ts';
import { startApp } from '../desktop/start.ts';
import { EXIT } from '../exit-codes.ts';
import type { Call } from '../options.ts';
import { print, printError, shellPath, showPath } from '../output/print.ts';

const NOT_FOUND = `The desktop app was not found. It is not part of the npm package: build it in a checkout of ttyproof's source.

  npm run setup && npm run package

Then install what that leaves in release/, as docs/packaging.md says, or set ${APP_VARIABLE} to its executable.`;

/** Says what stands in the way, and offers the report. */
function decline(obstacle: string, runs?: string): number {
  const command = runs ? `ttyproof report ${shellPath(runs)}` : 'ttyproof report';
  printError(`${obstacle}\n\nAny browser can show the same runs, from one HTML file:\n\n  ${command}`);
  return EXIT.blocked;
}

export async function open(call: Call): Promise<number> {
  const [given, extra] = [...call.paths, ...call.rest];
  if (extra !== undefined) throw new UsageError('open takes one path');
  const path = resolve(given ?? '.');
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${given}: no such file or folder`);
  const runs = (): string | undefined =>
    given && stats.isDirectory() && runFolders(path).length > 0 ? path : undefined;

  const app = findApp();
  if (!app) return decline(NOT_FOUND, runs());
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    return decline('There is no display for the desktop app.', runs());
  const failure = await startApp(app, path);
  if (failure) {
    const lines = failure.split('\n').map((line) => showControls(line));
    return decline(`${showPath(app[0])} did not start: ${lines.join('\n  ')}`, runs());
  }
  print(`Opened ${showControls(path)} in the desktop app.`);
  return EXIT.passed;
}
