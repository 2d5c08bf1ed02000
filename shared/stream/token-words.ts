import { describeColor } from '../screen/style.ts';
import { hexColor } from '../screen/theme.ts';
import { count, quote } from '../text.ts';
import type { Token } from './tokens.ts';

const CONTROLS: Record<string, string> = {
  '\0': 'Null',
  '\x05': 'Ask for the answerback message',
  '\x07': 'Bell',
  '\b': 'Backspace',
  '\t': 'Tab',
  '\v': 'Vertical tab',
  '\f': 'Form feed',
  '\r': 'Carriage return',
  '\r\n': 'New line (CR LF)',
  '\x0e': 'Use character set G1',
  '\x0f': 'Use character set G0',
};

const ESCAPES: Record<string, string> = {
  7: 'Save the cursor',
  8: 'Restore the cursor',
  '=': 'Application keypad on',
  '>': 'Application keypad off',
  D: 'Cursor down, scrolling if need be',
  E: 'Next line',
  H: 'Set a tab stop',
  M: 'Cursor up, scrolling if need be',
  c: 'Reset the terminal',
  '\\': 'End of string',
  '#8': 'Fill the screen with E',
  '(0': 'Line-drawing characters',
  '(B': 'ASCII characters',
  ')0': 'Line-drawing characters as G1',
  ')B': 'ASCII characters as G1',
};

const MODES: Record<string, string> = {
  4: 'insert mode',
  20: 'automatic carriage return',
  '?1': 'application cursor keys',
  '?5': 'reverse video',
  '?6': 'origin mode',
  '?7': 'autowrap',
  '?9': 'mouse press reports',
  '?12': 'cursor blink',
  '?25': 'cursor',
  '?45': 'reverse wrap',
  '?47': 'alternate screen',
  '?1000': 'mouse click reports',
  '?1002': 'mouse drag reports',
  '?1003': 'mouse motion reports',
  '?1004': 'focus reports',
  '?1006': 'SGR mouse encoding',
  '?1007': 'alternate scroll',
  '?1016': 'pixel mouse encoding',
  '?1047': 'alternate screen',
  '?1048': 'saved cursor',
  '?1049': 'alternate screen',
  '?2004': 'bracketed paste',
  '?2026': 'synchronized frame',
  '?2027': 'grapheme clustering',
  '?2031': 'colour scheme reports',
};

const STYLES: Record<number, string> = {
  ...['reset', 'bold', 'dim', 'italic', 'underline', 'blink', 'fast blink', 'inverse', 'invisible', 'strikethrough'],
  21: 'double underline',
  22: 'normal weight',
  23: 'no italic',
  24: 'no underline',
  25: 'no blink',
  27: 'no inverse',
  28: 'visible',
  29: 'no strikethrough',
  39: 'default foreground',
  49: 'default background',
  53: 'overline',
  55: 'no overline',
  59: 'default underline colour',
};
const COLORED: Record<number, string> = { 38: 'foreground', 48: 'background', 58: 'underline colour' };

/** `values` follow the 38, 48 or 58. Those that the colour uses are taken out. */
function takeColor(values: number[]): string {
  if (values.shift() === 5) return describeColor(values.shift() ?? 0);
  return hexColor(values.splice(0, 3).reduce((rgb, part) => (rgb << 8) | (part & 0xff), 0));
}

function styleWords(parameters: string): string {
  // The colon form may name a colour space, which the semicolon form has no place for.
  const flat = parameters
    .replace(/:2:\d*(?=(:\d*){3})/g, ':2')
    .replace(/\b4:(\d)/g, (_, kind) => (kind === '0' ? '24' : '4'));
  const values = flat.split(/[;:]/).map(Number);
  const words: string[] = [];
  for (let code = values.shift(); code !== undefined; code = values.shift()) {
    const layer = { 3: 'foreground', 4: 'background', 9: 'foreground', 10: 'background' }[Math.floor(code / 10)];
    if (COLORED[code]) words.push(`${COLORED[code]} ${takeColor(values)}`);
    else if (layer && code % 10 < 8) words.push(`${layer} ${describeColor((code % 10) + (code >= 90 ? 8 : 0))}`);
    else words.push(STYLES[code] ?? `attribute ${code}`);
  }
  return `Style: ${words.join(', ')}`;
}

type Words = string | ((first: number, second: number) => string | undefined);
const amount =
  (verb: string, noun: string, rest = ''): Words =>
  (n) =>
    `${verb} ${count(n || 1, noun)}${rest}`;
const erase =
  (what: string): Words =>
  (n) =>
    [
      `Erase to the end of the ${what}`,
      `Erase to the start of the ${what}`,
      `Erase the ${what}`,
      'Erase the scrollback',
    ][n];
const moveTo: Words = (row, column) => `Cursor to row ${row || 1}, column ${column || 1}`;
const toColumn: Words = (n) => `Cursor to column ${n || 1}`;

/** By prefix, intermediates and final byte. */
const CSI: Record<string, Words> = {
  '@': amount('Insert', 'blank'),
  A: amount('Cursor up', 'row'),
  B: amount('Cursor down', 'row'),
  C: amount('Cursor right', 'column'),
  D: amount('Cursor left', 'column'),
  E: amount('Cursor down', 'row', ', to column 1'),
  F: amount('Cursor up', 'row', ', to column 1'),
  G: toColumn,
  '`': toColumn,
  H: moveTo,
  f: moveTo,
  I: amount('Cursor forward', 'tab stop'),
  Z: amount('Cursor back', 'tab stop'),
  J: erase('screen'),
  '?J': erase('screen'),
  K: erase('row'),
  '?K': erase('row'),
  L: amount('Insert', 'row'),
  M: amount('Delete', 'row'),
  P: amount('Delete', 'character'),
  S: amount('Scroll up', 'row'),
  T: amount('Scroll down', 'row'),
  X: amount('Erase', 'character'),
  b: amount('Repeat the last character', 'time'),
  d: (n) => `Cursor to row ${n || 1}`,
  g: 'Clear tab stops',
  r: (top, bottom) =>
    top || bottom ? `Scroll only rows ${top || 1} to ${bottom || 'the last'}` : 'Scroll the whole screen',
  s: 'Save the cursor',
  u: 'Restore the cursor',
  c: 'Ask what kind of terminal this is',
  '>c': "Ask for the terminal's model",
  '>q': "Ask for the terminal's name and version",
  n: (n) => (n === 6 ? 'Ask where the cursor is' : "Ask for the terminal's status"),
  '?n': (n) => (n === 996 ? 'Ask for the colour scheme' : "Ask for the terminal's status"),
  '?$p': (n) => `Ask about ${MODES[`?${n}`] ?? `mode ${n}`}`,
  '!p': 'Soft reset',
  ' q': (n) => `Cursor shape: ${['default', 'block', 'underline', 'bar'][Math.ceil(n / 2)] ?? n}`,
  t: (n) => ({ 8: 'Resize the window', 22: 'Save the title', 23: 'Restore the title' })[n] ?? `Window operation ${n}`,
  '>m': (_, level) => `Modified keys: level ${level}`,
  '?m': 'Ask how modified keys are sent',
  '>u': (n) => `Kitty keyboard: push flags ${n}`,
  '<u': 'Kitty keyboard: pop flags',
  '=u': (n) => `Kitty keyboard: set flags ${n}`,
  '?u': 'Ask for the kitty keyboard flags',
};

function modeWords(prefix: string, values: number[], on: boolean): string {
  const words = values.map((value) => {
    const name = MODES[prefix + value] ?? `mode ${value}`;
    const verbs = {
      cursor: ['hide', 'show'],
      'alternate screen': ['leave', 'enter'],
      'synchronized frame': ['end', 'begin'],
    }[name];
    return verbs ? `${verbs[Number(on)]} the ${name}` : `${name} ${on ? 'on' : 'off'}`;
  });
  return words.join(', ').replace(/^./, (first) => first.toUpperCase());
}

function csiWords(body: string): string | undefined {
  const [, prefix = '', parameters = '', ending] = /^([<-?]?)([\d;:]*)([ -/]*[@-~])$/.exec(body) ?? [];
  if (!ending) return 'Unfinished sequence';
  const values = parameters.split(';').map((value) => Number.parseInt(value, 10) || 0);
  if (prefix + ending === 'm') return styleWords(parameters);
  if (ending === 'h' || ending === 'l') return modeWords(prefix, values, ending === 'h');
  const words = CSI[prefix + ending];
  return typeof words === 'function' ? words(values[0] ?? 0, values[1] ?? 0) : words;
}

function oscWords(body: string): string {
  const [, code = '', text = ''] = /^(\d*);?(.*?)(?:\x07|\x1b\\)?$/s.exec(body) ?? [];
  const color = { 4: 'a palette colour', 10: 'the foreground', 11: 'the background', 12: 'the cursor colour' }[code];
  if (color) return `${text.endsWith('?') ? 'Ask for' : 'Set'} ${color}`;
  if (code === '0' || code === '2') return `Set the title to ${quote(text, 60)}`;
  if (code === '8') return text.endsWith(';') ? 'End a hyperlink' : 'Begin a hyperlink';
  if (code === '52') return text.endsWith('?') ? 'Ask for the clipboard' : 'Write the clipboard';
  const others = { 1: 'Set the icon name', 7: 'Report the working folder', 9: 'Notify', 133: 'Mark a shell prompt' };
  return others[code as '1'] ?? `Operating system command ${code}`;
}

function stringWords(text: string): string | undefined {
  if (text.startsWith('P+q')) return 'Ask for a terminfo capability';
  if (text.startsWith('P$q')) return 'Ask for a setting';
  if (/^P[\d;]*q/.test(text)) return 'Sixel image';
  if (text.startsWith('_G')) return 'Kitty graphics command';
  return /^[PX^_]/.test(text) ? 'Device control string' : undefined;
}

export function tokenText({ bytes }: Token): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}

/** What a token does, in words. */
export function tokenWords(token: Token): string {
  if (token.kind === 'bare-lf') return 'Bare LF: down a row, but not back to column 1';
  const text = tokenText(token);
  if (token.kind === 'text') return `Text, ${count([...text].length, 'character')}`;
  if (token.kind === 'control') return CONTROLS[text] ?? 'Control character';
  const rest = text.slice(1);
  if (rest.startsWith(']')) return oscWords(rest.slice(1));
  return (rest.startsWith('[') ? csiWords(rest.slice(1)) : (ESCAPES[rest] ?? stringWords(rest))) ?? 'Unknown sequence';
}
