import { TerminalControl } from '@kitlangton/terminal-control';
import { expectExit, play } from './play.mjs';

const captureOptions = process.argv.includes('--no-settling')
  ? { settleMs: 0, deadlineMs: 0, allowIncomplete: true }
  : {};
const control = await TerminalControl.make();

await play(async ({ argv, cwd, env, timeout }) => {
  const session = await control.launch({
    command: argv,
    cwd,
    env,
    inheritEnv: false,
    viewport: { cols: 80, rows: 24 },
  });
  return {
    wait: (text) => session.screen.waitForText(text, { timeoutMs: timeout }),
    write: (data) => session.keyboard.write(Buffer.from(data)),
    capture: () => session.screen.capture(captureOptions),
    exit: async (code) => expectExit((await session.waitForExit({ timeoutMs: timeout })).exit?.code, code),
    close: () => session.stop(),
  };
});
