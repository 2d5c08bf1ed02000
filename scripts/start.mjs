// Builds, then opens the desktop app on the examples, or on what the arguments name.
import { join } from 'node:path';
import { buildOrExit, ROOT, run } from './commands.mjs';
import { electronFlags, electronPath } from './electron-runtime.mjs';

const userArgs = process.argv.slice(2);
// npm moves to the package's root, but the user's paths are relative to where they typed the command.
const cwd = process.env.INIT_CWD ?? process.cwd();
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;

function openApp() {
  // An editor built on Electron may leave this set in its terminal, which would turn the app into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const args = userArgs.length > 0 ? userArgs : [join(ROOT, 'scenarios')];
  return run([electronPath(), ...electronFlags(), ROOT, ...args], { cwd, env });
}

function runHeadless() {
  const cli = [process.execPath, join(ROOT, 'dist', 'ttyproof.cjs'), 'run'];
  console.log(
    `There is no display for the desktop app, so the ${userArgs[0] ? 'scenarios' : 'examples'} run headless.\n`,
  );
  return userArgs.length > 0 ? run([...cli, ...userArgs], { cwd }) : run([...cli, 'scenarios']);
}

buildOrExit();
try {
  process.exitCode = hasDisplay ? openApp() : runHeadless();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
