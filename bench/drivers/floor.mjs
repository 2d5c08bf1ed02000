// Bare node-pty and xterm.js: no settling, no checks, no artifacts.
import headless from '@xterm/headless';
import pty from 'node-pty';
import { expectExit, play } from './play.mjs';

await play(({ argv, cwd, env }) => {
  const terminal = new headless.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const child = pty.spawn(argv[0], argv.slice(1), { cwd, env, cols: 80, rows: 24 });
  const exited = new Promise((resolve) => child.onExit(({ exitCode }) => resolve(exitCode)));
  const screen = () => {
    const { active } = terminal.buffer;
    return Array.from({ length: 24 }, (_, row) => active.getLine(active.baseY + row).translateToString()).join('\n');
  };
  let check = () => {};
  child.onData((data) => terminal.write(data));
  terminal.onWriteParsed(() => check());
  terminal.onData((data) => child.write(data));
  return {
    wait: (text) =>
      new Promise((resolve) => {
        check = () => screen().includes(text) && resolve();
        check();
      }),
    write: (data) => child.write(data),
    capture: screen,
    exit: async (code) => expectExit(await exited, code),
    close: () => child.kill(),
  };
});
