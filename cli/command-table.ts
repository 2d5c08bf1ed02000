import type { Call, OptionSpec } from './options.ts';

export interface CommandSpec {
  usage: string;
  summary: string;
  options: Record<string, OptionSpec>;
  /** Loads the command only when it is called, and resolves to the exit code. */
  run(call: Call): Promise<number>;
}

const out: OptionSpec = { value: 'DIR', help: 'the artifact folder (default: .ttyproof in the project)' };
const capture: OptionSpec = { value: 'NAME', help: 'only this capture, or final, guards or a listed artifact' };

export const COMMANDS: Record<string, CommandSpec> = {
  run: {
    usage: '[paths]',
    summary: 'run scenarios',
    options: {
      out,
      jobs: { value: 'N', short: 'j', help: 'runs at once (default: twice the cores)' },
      repeat: { value: 'N', help: 'run each scenario N times, and name the flaky ones' },
      grep: { value: 'REGEX', short: 'g', help: 'only scenarios whose name or description matches' },
      tag: { value: 'TAG', help: 'only scenarios with one of these tags; may be repeated' },
      'skip-tag': { value: 'TAG', help: 'no scenarios with this tag; may be repeated' },
      'last-failed': { help: 'only scenarios whose last run did not pass' },
      watch: { help: 'run again when files change' },
      shard: { value: 'I/N', help: 'only the Ith of N equal parts' },
      host: { value: 'NAME', help: 'the terminal for native scenarios, or all' },
      reporter: { value: 'NAME[=FILE]', help: 'list, json, junit or github; may be repeated' },
    },
    run: async (call) => (await import('./commands/run.ts')).run(call),
  },
  check: {
    usage: '[paths]',
    summary: 'validate scenarios without running them',
    options: {},
    run: async (call) => (await import('./commands/check.ts')).check(call),
  },
  diff: {
    usage: '[paths]',
    summary: 'show pending golden changes',
    options: { out, capture },
    run: async (call) => (await import('./commands/diff.ts')).diff(call),
  },
  accept: {
    usage: '[paths] --receipt TEXT',
    summary: 'make pending changes the goldens',
    options: { receipt: { value: 'TEXT', help: 'the behaviour that changed, and why' }, out, capture },
    run: async (call) => (await import('./commands/accept.ts')).accept(call),
  },
  init: {
    usage: '[-- program args…]',
    summary: 'start a project with a first scenario that passes',
    options: {},
    run: async (call) => (await import('./commands/init.ts')).init(call),
  },
  record: {
    usage: 'FILE [-- program args…]',
    summary: 'record a scenario by using the program, or add steps to one',
    options: {
      file: { value: 'PATH', help: 'a file or folder to copy into the workspace; may be repeated' },
      profile: { value: 'NAME', help: 'the keys that the scenario may use' },
      size: { value: 'COLSxROWS', help: "a fixed size (default: this terminal's, and resizing it is a step)" },
      presentation: { value: 'NAME', help: 'pty or native-terminal' },
      after: { value: 'N', help: 'go on after the first N steps of FILE (default: all)' },
      'replace-rest': { help: 'drop the steps of FILE after those' },
      prefix: { value: 'KEY', help: "the key that opens the recorder's menu (default: Ctrl+])" },
      review: { help: 'ask about each proposal, and before saving' },
    },
    run: async (call) => (await import('./commands/record.ts')).record(call),
  },
  report: {
    usage: '[dirs]',
    summary: 'write one HTML file with the runs in some artifact folders',
    options: { output: { value: 'FILE', short: 'o', help: 'the file to write (default: .ttyproof/report.html)' } },
    run: async (call) => (await import('./commands/report.ts')).report(call),
  },
  open: {
    usage: '[path]',
    summary: 'open a project, a scenario, an artifact folder or an asciicast in the desktop app',
    options: {},
    run: async (call) => (await import('./commands/open.ts')).open(call),
  },
  doctor: {
    usage: '',
    summary: 'list native terminal hosts and drivers, and what is missing',
    options: {},
    run: async () => (await import('./commands/doctor.ts')).doctor(),
  },
};
