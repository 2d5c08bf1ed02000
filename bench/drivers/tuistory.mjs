import { launchTerminal } from 'tuistory';
import { expectExit, play } from './play.mjs';

await play(async ({ argv, cwd, env, timeout }) => {
  // It sets a TERM that has no terminfo entry, with which curses programs do not start.
  const args = [`TERM=${env.TERM}`, ...argv];
  const session = await launchTerminal({ command: 'env', args, cwd, env, cols: 80, rows: 24 });
  return {
    wait: (text) => session.waitForText(text, { timeout }),
    // Its fastest input: `type` and `press` wait after each key.
    write: (data) => session.writeRaw(data),
    capture: () => session.text(),
    async exit(code) {
      await session.waitForExit(timeout);
      expectExit(session.exitInfo?.exitCode, code);
    },
    close: () => session.close(),
  };
});
