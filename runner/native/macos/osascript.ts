import { BlockedError } from '../../errors.ts';
import type { Scope } from '../scope.ts';
import { runTool } from '../tool.ts';

const PRIVACY = 'System Settings > Privacy & Security';
/** errAEEventNotPermitted, as osascript prints it. */
const NOT_PERMITTED = '(-1743)';

/** Runs AppleScript statements against an application. Values go as arguments (`argv`), never into the script. */
export async function tell(
  scope: Scope,
  app: { label: string; bundleId: string },
  statements: readonly string[],
  argv: readonly string[] = [],
): Promise<string> {
  const script = ['on run argv', `tell application id "${app.bundleId}"`, ...statements, 'end tell', 'end run'];
  const { ok, stdout, stderr } = await runTool(scope, 'osascript', ['-e', script.join('\n'), ...argv]);
  if (ok) return stdout;
  if (!stderr.includes(NOT_PERMITTED)) throw new Error(stderr);
  throw new BlockedError(
    `ttyproof may not control ${app.label}. Allow it for the app that runs ttyproof in ${PRIVACY} > Automation.`,
  );
}

const PREFLIGHT = [
  'ObjC.import("CoreGraphics")',
  'ObjC.bindFunction("CGPreflightScreenCaptureAccess", ["bool", []])',
  '$.CGPreflightScreenCaptureAccess()',
].join(';');

/** A capture without the permission does not fail: it can show the wallpaper instead. So ask first. */
export async function requireScreenRecording(scope: Scope): Promise<void> {
  const { stdout } = await runTool(scope, 'osascript', ['-l', 'JavaScript', '-e', PREFLIGHT]);
  if (stdout === 'true') return;
  throw new BlockedError(
    `ttyproof may not capture windows. Allow the app that runs ttyproof in ${PRIVACY} > Screen Recording, and restart that app.`,
  );
}
