// Takes over the terminal, draws frames on it, and gives it back as it was.
import { execFileSync } from 'node:child_process';
import { printable } from './cells.mjs';

const CSI = '\x1b[';
// The alternate screen, bracketed paste, mouse buttons, and SGR mouse reports.
const MODES = [1049, 2004, 1000, 1006];
const ATTRIBUTES = { bold: 1, italic: 3, inverse: 7, strike: 9 };

export function openTerminal() {
  // Node's raw mode still turns LF into CRLF. A real raw-mode program gets no such help.
  stty('-opost');
  process.stdin.setRawMode(true);
  process.stdout.write(`${CSI}22;2t${MODES.map((mode) => `${CSI}?${mode}h`).join('')}${CSI}?7l`);

  process.on('exit', closeTerminal);
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.once(signal, () => {
      closeTerminal();
      process.kill(process.pid, signal);
    });
  }
}

function closeTerminal() {
  const modesOff = MODES.map((mode) => `${CSI}?${mode}l`).join('');
  process.stdout.write(`${CSI}?7h${modesOff}${CSI}0 q${CSI}?25h${CSI}23;2t`);
  process.stdin.setRawMode(false);
  stty('opost');
}

function stty(setting) {
  if (process.platform !== 'win32') execFileSync('stty', [setting], { stdio: 'inherit' });
}

/** Draws the whole screen as one synchronized frame. */
export function drawFrame({ rows, cursor, title }) {
  const screen = rows.map(paintRow).join('\r\n');
  const caret = cursor ? `${CSI}${cursor.y + 1};${cursor.x + 1}H${CSI}${cursor.thin ? 6 : 2} q${CSI}?25h` : '';
  process.stdout.write(`${CSI}?2026h${CSI}?25l\x1b]2;${printable(title)}\x07${CSI}H${screen}${caret}${CSI}?2026l`);
}

function paintRow(cells) {
  const pens = cells.map((cell) => pen(cell.style));
  return `${cells.map((cell, index) => (pens[index] === pens[index - 1] ? '' : pens[index]) + cell.text).join('')}${CSI}m`;
}

function pen(style) {
  const attributes = Object.entries(ATTRIBUTES).flatMap(([name, code]) => (style[name] ? [code] : []));
  return `${CSI}${[0, ...attributes, ...colour(30, style.fg), ...colour(40, style.bg)].join(';')}m`;
}

/** A colour is one of the eight basic ones, by number, or "#rrggbb". */
function colour(base, value) {
  if (value === undefined) return [];
  return typeof value === 'number' ? [base + value] : [base + 8, 2, ...Buffer.from(value.slice(1), 'hex')];
}
