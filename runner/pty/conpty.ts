import { requireDependency } from '../process/prebuilt.ts';
import { findProgram } from '../process/which.ts';
import type { Pty, PtyOptions } from './pty.ts';

/** Windows' pseudo console. It redraws the target's output, so the bytes are its own and not the target's. */
export function openConpty({ argv, cwd, env, cols, rows, onOutput, onExit }: PtyOptions): Pty {
  const { spawn } = requireDependency('node-pty') as typeof import('node-pty');
  const [program = '', ...args] = argv;
  const child = spawn(findProgram(program, env.PATH, cwd) ?? program, args, { cwd, env, cols, rows });
  let running = true;
  child.onData((text) => onOutput(Buffer.from(text)));
  child.onExit(({ exitCode }) => {
    running = false;
    onExit({ code: exitCode });
  });
  return {
    pid: child.pid,
    unsent: 0,
    write: (bytes) => child.write(Buffer.from(bytes)),
    drain: () => false,
    hasUnreadInput: () => undefined,
    lineMode: () => undefined,
    resize: (size) => child.resize(size.cols, size.rows),
    close: () => {
      if (running) child.kill();
    },
  };
}
