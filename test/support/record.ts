import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { loadValid } from '../../runner/recorder/setup.ts';
import { ScenarioRun } from '../../runner/run/scenario-run.ts';
import { parseStep } from '../../shared/recording/print.ts';
import { ScreenText } from '../../shared/screen/screen-text.ts';
import { CLI } from './project.ts';

/** A terminal in which a person runs a command. It answers queries, as a real one does. */
export async function terminalWith(folder, argv, { viewport = { cols: 81, rows: 25 }, env = {} } = {}) {
  const command = { argv, cwd: folder.root, env };
  const source = stringify({ target: { command }, viewport, timeout: '40s', steps: [] });
  const loaded = loadValid({ root: folder.root }, folder.path('terminal.scenario.yaml'), source);
  const run = await ScenarioRun.start({ loaded, folder: '', batch: '' }, { unrecorded: true });
  onTestFinished(() => run.discard());
  const { session } = run.context;
  const text = () => new ScreenText([...session.emulator.history(), ...session.emulator.frame().lines]).text;
  const perform = async (...steps) => {
    for (const step of steps)
      if (!(await run.step(parseStep(JSON.stringify(step))))) throw new Error(`${run.failure.message}\n${text()}`);
  };
  return {
    session,
    text,
    perform,
    see: (wanted) => perform({ waitForText: wanted instanceof RegExp ? { regex: wanted.source } : wanted }),
    type: (typed) => perform({ sendText: typed }),
    press: (...keys) => perform({ sendKeys: keys }),
    /** Picks an item of the recorder's menu, and answers its questions. */
    menu: (key, ...answers) =>
      perform({ sendKeys: ['Ctrl+]', key] }, ...answers.map((answer) => ({ sendText: `${answer}\n` }))),
    exits: (code) => perform({ assertProcessExited: code }),
  };
}

/** `ttyproof record`, in a real PTY. */
export function record(folder, args, options = {}) {
  return terminalWith(folder, [process.execPath, CLI, 'record', ...args], options);
}
