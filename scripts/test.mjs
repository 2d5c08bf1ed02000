// Builds, then runs both test suites. A failure in the first does not hide the results of the second.
import { buildOrExit, run } from './commands.mjs';

const VITEST = [process.execPath, 'node_modules/vitest/vitest.mjs', 'run'];
const PLAYWRIGHT = [process.execPath, 'node_modules/@playwright/test/cli.js', 'test', '--config=playwright.config.mjs'];

/** Keeps test windows off the user's desktop, and gives them the same screen on every Linux machine. */
function runOnPrivateDisplay(argv) {
  if (process.platform !== 'linux') return run(argv);
  // Electron would prefer a Wayland session to the X display.
  const env = { ...process.env, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' };
  return run(['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1080x24', ...argv], { env });
}

buildOrExit();
const statuses = { Vitest: run(VITEST), Playwright: runOnPrivateDisplay(PLAYWRIGHT) };
const failed = Object.keys(statuses).filter((suite) => statuses[suite] !== 0);
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(' and ')}.`);
  process.exitCode = 1;
}
