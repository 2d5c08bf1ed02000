import { writeSync } from 'node:fs';
import { InputDecoder, type InputEvent } from '../../shared/keys/decode.ts';
import { DEFAULT_MODES, type InputModes } from '../../shared/keys/modes.ts';
import type { Line, Position, Size } from '../../shared/screen/snapshot.ts';
import { showControls } from '../../shared/text.ts';
import { Colors } from '../output/colors.ts';

/** A sequence that a terminal sends comes in one piece, so a pause this long makes a lone Escape a key. */
const ESCAPE_PAUSE_MS = 15;
/** The alternate screen, no wrapping, bracketed paste, and the SGR form of mouse reports. */
const ENTER = '\x1b[?1049h\x1b[?7l\x1b[?2004h\x1b[?1006h\x1b[2J';
const LEAVE = '\x1b[0m\x1b[?1006l\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const OUR_MODES: InputModes = { ...DEFAULT_MODES, bracketedPaste: true, mouseEncoding: 'sgr' };
const COLORS = new Colors(true);

export interface Picture {
  lines: Line[];
  cursor?: Position;
}

/** What makes this terminal tell apart what the program does, as pairs of on and off. */
function switchesFor({ mouseTracking, alternateScroll, modifyOtherKeys, kittyFlags }: InputModes): Map<string, string> {
  const switches = new Map<string, string>();
  if (mouseTracking !== 'none' || alternateScroll) switches.set('\x1b[?1000h', '\x1b[?1000l');
  if (modifyOtherKeys > 0) switches.set(`\x1b[>4;${modifyOtherKeys}m`, '\x1b[>4m');
  if (kittyFlags > 0) switches.set('\x1b[>1u', '\x1b[<u');
  return switches;
}

/**
 * The person's terminal. It is shown pictures of the emulator's screen, never the program's own bytes: so it gets no
 * query to answer, and has no mode set that we do not know to reset.
 */
export class UserTerminal {
  private readonly decoder = new InputDecoder();
  private switches = new Map<string, string>();
  private painted: string[] = [];
  private pause: NodeJS.Timeout | undefined;

  constructor(
    private readonly onInput: (event: InputEvent) => void,
    private readonly onResize: () => void,
  ) {
    process.stdin.setRawMode(true).on('data', this.read).resume();
    process.stdout.on('resize', this.resized).write(ENTER);
    process.on('exit', this.restore);
  }

  private readonly read = (bytes: Buffer): void => {
    clearTimeout(this.pause);
    this.decoder.push(bytes, OUR_MODES).forEach(this.onInput);
    if (this.decoder.waiting)
      this.pause = setTimeout(() => this.decoder.flush(OUR_MODES).forEach(this.onInput), ESCAPE_PAUSE_MS);
  };

  private readonly resized = (): void => {
    this.painted = [];
    this.onResize();
  };

  paint({ lines, cursor }: Picture, modes: InputModes): void {
    const wanted = switchesFor(modes);
    const off = [...this.switches].flatMap(([on, undo]) => (wanted.has(on) ? [] : undo));
    const on = [...wanted.keys()].filter((sequence) => !this.switches.has(sequence));
    const rows = lines.map(({ spans }) =>
      spans.map(({ style, text }) => COLORS.style(style, showControls(text))).join(''),
    );
    const changed = rows.flatMap((row, y) => (row === this.painted[y] ? [] : `\x1b[${y + 1}H\x1b[2K${row}`));
    const place = cursor ? `\x1b[${cursor.row};${cursor.column}H\x1b[?25h` : '';
    [this.switches, this.painted] = [wanted, rows];
    process.stdout.write(`${[...off, ...on].join('')}\x1b[?2026h\x1b[?25l${changed.join('')}${place}\x1b[?2026l`);
  }

  /** Also runs when the process ends in any way that lets it. */
  readonly restore = (): void => {
    clearTimeout(this.pause);
    process.off('exit', this.restore);
    process.stdout.off('resize', this.resized);
    process.stdin.off('data', this.read).pause();
    try {
      writeSync(process.stdout.fd, [...this.switches.values(), LEAVE].join(''));
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has hung up.
    }
  };
}

/** The room for the program, above the recorder's bar. */
export function availableSize(): Size {
  return { cols: Math.max(2, process.stdout.columns || 80), rows: Math.max(1, (process.stdout.rows || 25) - 1) };
}
