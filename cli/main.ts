import { errorCode, errorMessage, UsageError } from '../runner/errors.ts';
import { suggest } from '../shared/scenario/suggest.ts';
import { showControls } from '../shared/text.ts';
import { VERSION } from '../shared/version.ts';
import { COMMANDS, type CommandSpec } from './command-table.ts';
import { EXIT } from './exit-codes.ts';
import { Call } from './options.ts';
import { print, printError } from './output/print.ts';

function table(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

function overview(): string {
  const commands = table(Object.entries(COMMANDS).map(([name, { usage, summary }]) => [`${name} ${usage}`, summary]));
  return `ttyproof ${VERSION}: end-to-end testing for terminal programs\n\nUsage: ttyproof COMMAND [options]\n\n${commands}\n\nttyproof COMMAND --help lists a command's options.\nExit codes: 0 passed, 1 failed, 2 a bad call or an invalid scenario, 3 blocked.`;
}

function commandHelp(name: string, { usage, summary, options }: CommandSpec): string {
  const rows = Object.entries(options).map(([option, { value, short, help }]): [string, string] => [
    `${short ? `-${short}, ` : '    '}--${option}${value ? ` ${value}` : ''}`,
    help,
  ]);
  return `Usage: ttyproof ${name} ${usage}\n\n${summary[0]?.toUpperCase()}${summary.slice(1)}.${rows.length > 0 ? `\n\n${table(rows)}` : ''}`;
}

function show(text: string): number {
  print(text);
  return EXIT.passed;
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new UsageError('name a command; ttyproof --help lists them');
  if (name === '--version' || name === '-v') return show(VERSION);
  if (['--help', '-h', 'help'].includes(name)) return args[0] ? dispatch([args[0], '--help']) : show(overview());
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new UsageError(`unknown command "${name}"${suggest(name, Object.keys(COMMANDS))}`);
  const call = new Call(args, { ...command.options, help: { short: 'h', help: '' } });
  return call.has('help') ? show(commandHelp(name, command)) : command.run(call);
}

// A reader that has seen enough, as `| head` has, must not cut the runs short.
process.stdout.on('error', (error) => {
  if (errorCode(error) === 'EPIPE') return;
  printError(`ttyproof: ${errorMessage(error)}`);
  process.on('exit', () => {
    process.exitCode ||= EXIT.failed;
  });
});

// Nothing is left to do or to write, so Node need not take its heap apart.
process.on('beforeExit', () => process.exit());

// Until a command says otherwise, it has not passed.
process.exitCode = EXIT.failed;
dispatch(process.argv.slice(2)).then(
  (code) => {
    process.exitCode = code;
  },
  (error) => {
    printError(`ttyproof: ${showControls(errorMessage(error))}`);
    process.exitCode = error instanceof UsageError ? EXIT.invalid : EXIT.failed;
  },
);
