import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ROOT } from '../../scripts/commands.mjs';

/** The scenarios of a folder in bench/, each so many times over, as files. */
export function copies(folder, times) {
  const source = join(ROOT, 'bench', folder);
  const names = readdirSync(source).filter((name) => name.endsWith('.scenario.yaml'));
  const rounds = Array.from({ length: times }, (_, round) =>
    names.map((name) => [`${round}-${name}`, readFileSync(join(source, name), 'utf8')]),
  );
  return Object.fromEntries(rounds.flat());
}

/** Lines like a build log's, with colours, that end in CRLF once they have been through the PTY. */
export function colouredOutput(megabytes) {
  const line = (index) =>
    `\x1b[3${index % 8}m${String(index).padStart(8)}\x1b[0m compiling \x1b[1;38;5;${index % 256}mmodule_${index % 977}\x1b[0m in a few milliseconds, all well\n`;
  const block = Buffer.from(Array.from({ length: 12_000 }, (_, index) => line(index)).join(''));
  return Buffer.alloc(Math.round((megabytes * 1e6) / block.length) * block.length, block);
}

export function floodScenario(file) {
  return {
    target: { command: { argv: ['sh', '-c', `cat '${file}'; echo finished; read line`] } },
    timeout: '120s',
    steps: [{ waitForText: 'finished' }],
  };
}

/** The keys in our workloads, none of which depends on the terminal's modes. */
const KEY_BYTES = { Enter: '\r', Space: ' ', Backspace: '\x7f', PageDown: '\x1b[6~' };

function peerSteps(step) {
  const [[action, value]] = Object.entries(step);
  const keyBytes = (key) => KEY_BYTES[key] ?? String.fromCharCode(/^Ctrl\+(.)$/.exec(key)[1].charCodeAt(0) & 31);
  if (action === 'sendKeys') return value.map((key) => ['write', keyBytes(key)]);
  return [[{ waitForText: 'wait', sendText: 'write', capture: 'capture', assertProcessExited: 'exit' }[action], value]];
}

/** The same runs, as plain calls that any peer can make. */
export function peerRuns(files) {
  return Object.values(files).map((content) => {
    const { target, files: seeds = {}, steps, timeout = '5s' } = typeof content === 'string' ? parse(content) : content;
    return {
      ...target.command,
      files: seeds,
      timeout: Number.parseFloat(timeout) * 1000,
      steps: steps.flatMap(peerSteps),
    };
  });
}
