// Its `program` option first waits five seconds, so each run starts from its shell.
import { writeFileSync } from 'node:fs';
import { expect, test } from '@microsoft/tui-test';
import { expectExit, playRun, runs } from './play.mjs';

const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

for (const [index, run] of runs.entries()) {
  test(`run ${index}`, ({ terminal }) =>
    playRun(run, ({ argv, cwd, env, timeout }) => {
      const exited = new Promise((resolve) => terminal.onExit(({ exitCode }) => resolve(exitCode)));
      const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
      // The command is in a file, so that its echo cannot satisfy a wait.
      writeFileSync(`${cwd}/.start`, `cd ${quoted(cwd)}; exec env -i ${[...variables, ...argv].map(quoted).join(' ')}`);
      terminal.submit(`. ${cwd}/.start`);
      return {
        wait: (text) => expect(terminal.getByText(text, { strict: false })).toBeVisible({ timeout }),
        write: (data) => terminal.write(data),
        capture: () => terminal.serialize(),
        exit: async (code) => expectExit(await exited, code),
        close: () => {},
      };
    }));
}
