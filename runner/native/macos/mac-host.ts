import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { HostName } from '../../../shared/hosts.ts';
import { shellQuote } from '../bridge/launcher.ts';
import { type Host, versionIn } from '../host.ts';
import { steadyPicture } from '../paint.ts';
import type { Scope } from '../scope.ts';
import { runTool } from '../tool.ts';
import { requireScreenRecording, tell } from './osascript.ts';
import { recordWindow } from './video.ts';

export interface MacApp {
  name: HostName;
  label: string;
  bundleId: string;
  /** Where it may be installed. */
  bundles(): string[];
  remedy: string;
  /** Opens a window that runs the command in `argv`, and returns its id and a name for its session, with a space. */
  open: string[];
  /** Closes that session, given the same two in `argv`, and nothing else. */
  close: string[];
}

async function screenshot(scope: Scope, windowId: string, file: string): Promise<Uint8Array> {
  rmSync(file, { force: true });
  // No sound, no shadow, and only this window.
  const { ok, stderr } = await runTool(scope, 'screencapture', ['-x', '-o', '-t', 'png', '-l', windowId, file]);
  if (!ok || !existsSync(file)) throw new Error(`The window could not be captured: ${stderr}`);
  return readFileSync(file);
}

/** The application is the user's, and may hold their windows: it is told what to do, and never signalled. */
export function macHost(app: MacApp): Host {
  const bundle = (): string | undefined => app.bundles().find((path) => existsSync(path));
  return {
    name: app.name,
    label: app.label,
    platform: 'darwin',
    missing: () => (bundle() ? undefined : app.remedy),
    async version(scope) {
      const args = ['read', `${bundle()}/Contents/Info`, 'CFBundleShortVersionString'];
      return versionIn((await runTool(scope, 'defaults', args)).stdout);
    },
    async launch(scope, { argv }) {
      await requireScreenRecording(scope);
      const reply = await tell(scope, app, app.open, [argv.map(shellQuote).join(' ')]);
      const [, windowId, session] = /^(\d+) (\S+)$/.exec(reply) ?? [];
      if (!windowId || !session) throw new Error(`it named no window: "${reply}"`);
      scope.defer(() => tell(scope, app, app.close, [windowId, session]));
      const file = join(scope.owner.tempFolder(), 'window.png');
      const picture = (): Promise<Uint8Array> => steadyPicture(() => scope.wait(screenshot(scope, windowId, file)));
      return { placed: async () => void (await picture()), picture, record: () => recordWindow(scope, windowId) };
    },
  };
}
