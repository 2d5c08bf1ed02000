import { fromBytes, toBytes } from './bytes.ts';
import { decodeKey, type KeyReport } from './decode-key.ts';
import { encodePaste, encodePress } from './encode.ts';
import { KEY_NAMES, type Key, keyWithModifiers } from './key.ts';
import type { InputModes } from './modes.ts';
import { decodeMouse, type MouseReport } from './mouse.ts';
import { CSI, PASTE_END, PASTE_START } from './table.ts';

const REPLIES = [
  ['device-attributes', /^\x1b(\[[?>=][\d;]*c$|P!\|)/],
  ['cursor-position', /^\x1b\[\??\d+;\d+(;\d+)?R$/],
  ['status', /^\x1b\[\??[\d;]+n$/],
  ['mode', /^\x1b\[(\??\d+;\d+\$y|>[\d;]+m)$/],
  ['kitty-flags', /^\x1b\[\?\d*u$/],
  ['window', /^\x1b\[[\d;]+t$/],
  ['osc', /^\x1b\]./s],
  ['dcs', /^\x1bP./s],
  ['apc', /^\x1b_./s],
  // No key has a private marker, and DECREQTPARM's answer is the last one without.
  ['other', /^\x1b\[([?>=]|[\d;]+x$)/],
] as const;

export type ReplyKind = (typeof REPLIES)[number][0];

/** `exact` is false when encoding gives other bytes for the same thing, as for another terminal's dialect. */
type Meaning =
  | { type: 'key'; key: Key; exact: boolean }
  | { type: 'paste'; text: string; exact: boolean }
  | Exclude<KeyReport, { type: 'key' }>
  | MouseReport
  | { type: 'focus'; focused: boolean }
  | { type: 'reply'; kind: ReplyKind }
  | { type: 'unknown' };

export type InputEvent = Meaning & { bytes: Uint8Array };

// The patterns below read bytes, one to a character.
const TAIL = '[\\x80-\\xbf]';
const CHARACTER = `[\\xc2-\\xdf]${TAIL}|[\\xe0-\\xef]${TAIL}{2}|[\\xf0-\\xf4]${TAIL}{3}`;
const CHARACTER_START = `[\\xc2-\\xdf]|[\\xe0-\\xef]${TAIL}?|[\\xf0-\\xf4]${TAIL}{0,2}`;
/** The first byte of the body tells a reply from Alt+], Alt+Shift+p or Alt+_ followed by typing. */
const STRING_START = '(?:\\][\\dlL]|P[\\d!>=$+]|_G)[^\\x07\\x1b]*';
const CSI_START = '\\[[0-?]*[ -/]*';
/** The default mouse encoding has raw bytes after its final; sgr-pixels has negative numbers outside the window. */
const MOUSE_START = '\\[M[^]{0,2}|\\[<[\\d;-]*';

/** Matches when more bytes could still change what the rest of the input means. */
const UNFINISHED = new RegExp(
  `(?:\\x1b(?:${MOUSE_START}|${CSI_START}|O\\d*|[\\]P_]|${STRING_START}\\x1b?)?|\\x1b?(?:${CHARACTER_START}))$`,
  'y',
);
const TOKEN = new RegExp(
  `\\x1b(?:\\[M[^]{3}|\\[<[\\d;-]*[Mm]|${CSI_START}[@-~]|O\\d*[A-Za-z]|${STRING_START}(?:\\x07|\\x1b\\\\))` +
    `|\\x1b?(?:${CHARACTER}|[^\\x1b\\x80-\\xff])|[^]`,
  'y',
);

/** Each named key with each mix of Shift, Alt and Ctrl. */
const NAMED_CHORDS = KEY_NAMES.flatMap((name) =>
  Array.from({ length: 8 }, (_, bits) => keyWithModifiers(name, bits + 1)),
);

const CURSOR_QUERY = `${CSI}6n`;

/** Turns what a terminal sends into events. Every byte ends up in exactly one of them, in order. */
export class InputDecoder {
  private unread = '';
  /** The part of an open paste that is known not to hold its end. */
  private paste: string | undefined;
  private cursorReportsDue = 0;
  private cursorQueryMatched = 0;

  /** Whether bytes are held back that `flush` would settle. */
  get waiting(): boolean {
    return this.unread !== '' && this.paste === undefined;
  }

  push(bytes: Uint8Array, modes: InputModes): InputEvent[] {
    this.unread += fromBytes(bytes);
    return this.read(modes, false);
  }

  /** Call once input has paused: a lone Escape is then a key. An open paste stays open, since its end will come. */
  flush(modes: InputModes): InputEvent[] {
    return this.read(modes, true);
  }

  /**
   * Give it the target's output. `CSI 1 ; 2 R` is both Shift+F3 and the cursor at row 1, column 2, so it is taken for
   * a reply only while the target is owed one.
   */
  observeOutput(bytes: Uint8Array): void {
    for (const byte of bytes) {
      if (byte !== CURSOR_QUERY.charCodeAt(this.cursorQueryMatched)) this.cursorQueryMatched = 0;
      if (byte === CURSOR_QUERY.charCodeAt(this.cursorQueryMatched)) this.cursorQueryMatched++;
      if (this.cursorQueryMatched === CURSOR_QUERY.length) this.cursorReportsDue++;
    }
  }

  private read(modes: InputModes, paused: boolean): InputEvent[] {
    const events: InputEvent[] = [];
    while (this.unread) {
      const event = this.paste === undefined ? this.readToken(modes, paused) : this.readPaste(modes);
      if (!event) break;
      events.push(event);
    }
    return events;
  }

  private readToken(modes: InputModes, paused: boolean): InputEvent | undefined {
    const unfinished = matchAtStart(UNFINISHED, this.unread);
    if (unfinished && !paused) return undefined;
    // Up to two bytes are Escape or an Alt chord. More are a sequence that was cut off, and must not pass for typing.
    if (unfinished.length > 2) return { type: 'unknown', bytes: toBytes(this.take(unfinished.length)) };
    const token = this.take(matchAtStart(TOKEN, this.unread).length);
    if (token === PASTE_START) {
      this.paste = token;
      return this.readPaste(modes);
    }
    const bytes = toBytes(token);
    return { ...this.meaningOf(token, bytes, modes), bytes };
  }

  private readPaste(modes: InputModes): InputEvent | undefined {
    const end = this.unread.indexOf(PASTE_END);
    this.paste += this.take(end < 0 ? Math.max(0, this.unread.length - PASTE_END.length) : end + PASTE_END.length);
    if (end < 0) return undefined;
    const bytes = toBytes(this.paste as string);
    this.paste = undefined;
    const whole = UTF8.decode(bytes);
    const text = whole.slice(PASTE_START.length, -PASTE_END.length).replace(/\r\n?/g, '\n');
    return { type: 'paste', text, exact: isEncodingOf(encodePaste(text, modes), bytes), bytes };
  }

  private meaningOf(token: string, bytes: Uint8Array, modes: InputModes): Meaning {
    if (token === `${CSI}I` || token === `${CSI}O`) return { type: 'focus', focused: token.endsWith('I') };
    const mouse = decodeMouse(token, modes);
    if (mouse) return mouse;
    const kind = REPLIES.find(([, pattern]) => pattern.test(token))?.[0];
    if (kind && !this.isF3(token)) return { type: 'reply', kind };
    const text = UTF8.decode(bytes);
    const report = isEncodingOf(text, bytes) ? decodeKey(text) : undefined;
    if (report?.type !== 'key') return report ?? { type: 'unknown' };
    const sendsText = (key: Key) => encodePress(key, modes) === text;
    // The modes can rule out the usual reading: under modifyOtherKeys 2, BS is Ctrl+Backspace and no longer Ctrl+h.
    const exactKey = sendsText(report.key) ? report.key : NAMED_CHORDS.find(sendsText);
    return { type: 'key', key: exactKey ?? report.key, exact: exactKey !== undefined };
  }

  /** Also counts off the cursor report that a reply settles. */
  private isF3(reply: string): boolean {
    if (!/^\x1b\[\d+;\d+R$/.test(reply)) return false;
    if (this.cursorReportsDue === 0) return /^\x1b\[1;([2-9]|1[0-6])R$/.test(reply);
    this.cursorReportsDue--;
    return false;
  }

  private take(length: number): string {
    const taken = this.unread.slice(0, length);
    this.unread = this.unread.slice(length);
    return taken;
  }
}

const UTF8 = new TextDecoder('utf-8', { ignoreBOM: true });

function matchAtStart(sticky: RegExp, text: string): string {
  sticky.lastIndex = 0;
  return sticky.exec(text)?.[0] ?? '';
}

function isEncodingOf(text: string, bytes: Uint8Array): boolean {
  const encoded = new TextEncoder().encode(text);
  return encoded.length === bytes.length && encoded.every((byte, index) => byte === bytes[index]);
}
