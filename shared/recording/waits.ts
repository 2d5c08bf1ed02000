import type { Step } from '../scenario/model.ts';
import { escapePlaceholders } from '../scenario/placeholders.ts';
import { MASK_CHARACTER } from '../screen/mask.ts';
import { findText, type TextQuery } from '../screen/match.ts';
import { ScreenText } from '../screen/screen-text.ts';
import { type Snapshot, screenRows } from '../screen/snapshot.ts';
import { escapeRegExp } from '../text.ts';
import { hide, type Phrase, phrasesOf } from './phrases.ts';
import { looksVolatile, replaceVolatile } from './volatile.ts';

/** Texts that appear within this time belong to one redraw. After a longer gap, `waitForStable` would have gone on. */
const SAME_REDRAW_MS = 100;
/** A wait gets this many times what the recording took, since CI machines are slower. */
const TIMEOUT_FACTOR = 3;
const MAX_ROW_LENGTH = 60;
/** A phrase is rated by its new letters. Standing out, and never having been seen, each count as some more. */
const LETTERS_THAT_SUFFICE = 6;
const STANDING_OUT_BONUS = 2;
const NOVELTY_BONUS = 4;
/** A flood of output must not fill the memory. */
const MAX_REMEMBERED = 10_000;

/** What was on the screen when the latest input began, and when that input ended. */
export interface Cause {
  screen: Snapshot;
  time: number;
  /** What it typed or pasted, whose echo shows nothing about the program. */
  typed?: string;
  /** What was typed before it, and had not been echoed yet. */
  echoDue?: string;
}

interface Sighting {
  query: TextQuery;
  time: number;
}

/** A pattern for a whole row, which leaves open what may vary: times, paths, numbers and a spinner's dots. */
function rowShape(row: string): string {
  const steady = replaceVolatile(row, hide).replace(/\S*[/\\@]\S*|[\u2800-\u28ff]/g, hide);
  const pattern = escapeRegExp(steady).replace(new RegExp(`${MASK_CHARACTER}+`, 'g'), '.+');
  return `^${pattern.replace(/\d+/g, '\\d+')}$`;
}

/** Watches the screen, to say which of its texts a replay should wait for. */
export class WaitChooser {
  /** Since when each phrase, row and shape of a row has been on the screen. */
  private since = new Map<string, number>();
  /** When each phrase was first on the screen. One that comes back, as the name of a mode does, tells less. */
  private readonly firstSeen = new Map<string, number>();
  /** The shapes of rows whose numbers move by themselves. To wait for one of those numbers would be to sleep. */
  private readonly counters = new Set<string>();
  /** When each row's text was last replaced. One that comes back with no input between is a frame of an animation. */
  private readonly replacedAt = new Map<string, number>();
  private readonly frames = new Set<string>();
  private observed: Snapshot | undefined;

  constructor(private readonly defaultTimeout: number) {}

  observe(screen: Snapshot, time: number, cause: Cause): void {
    if (screen === this.observed) return;
    const old = this.observed ? screenRows(this.observed) : [];
    this.observed = screen;
    const rows = screenRows(screen);
    if (this.firstSeen.size + this.replacedAt.size > MAX_REMEMBERED)
      for (const memory of [this.firstSeen, this.replacedAt]) memory.clear();
    rows.forEach((row, y) => {
      const was = old[y] ?? row;
      if (was === row) return;
      const changesAgain = (this.since.get(was) ?? 0) > cause.time;
      if (changesAgain && rowShape(was) === rowShape(row)) this.counters.add(rowShape(row));
      if (changesAgain && (this.replacedAt.get(row) ?? 0) > cause.time + SAME_REDRAW_MS) this.frames.add(row).add(was);
      this.replacedAt.set(was, time);
    });
    const phrases = phrasesOf(screen).map(({ text }) => text);
    for (const text of phrases) this.firstSeen.set(text, this.firstSeen.get(text) ?? time);
    const keys = [...phrases, ...rows, ...rows.map(rowShape)];
    this.since = new Map(keys.map((key) => [key, this.since.get(key) ?? time]));
  }

  /** The waits that show that the program has got from the cause to this screen. There may be none. */
  choose(cause: Cause, screen: Snapshot): Step[] {
    const phrase = this.newPhrase(cause, screen);
    const late = cause.typed ? undefined : this.lateRow(cause, screen, phrase);
    return [phrase, late].flatMap((sighting): Step[] => {
      if (!sighting) return [];
      const needed = Math.ceil(((sighting.time - cause.time) * TIMEOUT_FACTOR) / 1000) * 1000;
      return [{ action: 'waitForText', ...sighting.query, ...(needed > this.defaultTimeout && { timeout: needed }) }];
    });
  }

  /** Of the phrases that appeared last, the most telling one. */
  private newPhrase(cause: Cause, screen: Snapshot): Sighting | undefined {
    const before = new ScreenText(cause.screen.lines).text;
    const timeOf = ({ text }: Phrase): number => this.since.get(text) ?? cause.time;
    const fresh = phrasesOf(screen, [cause.echoDue, cause.typed].join(' ')).filter(
      ({ text }) => !before.includes(text),
    );
    const latest = Math.max(...fresh.map(timeOf));
    const merit = ({ text, style }: Phrase): number => {
      const newLetters = text.match(/\p{L}+/gu)?.filter((word) => !before.includes(word)) ?? [];
      const standsOut = style.bold || style.inverse ? STANDING_OUT_BONUS : 0;
      const isNovel = this.firstSeen.get(text) === this.since.get(text) ? NOVELTY_BONUS : 0;
      return Math.min(newLetters.join('').length, LETTERS_THAT_SUFFICE) + standsOut + isNovel;
    };
    // Among equals, the lowest on the screen was written last.
    const best = fresh
      .filter((phrase) => timeOf(phrase) > latest - SAME_REDRAW_MS)
      .sort((a, b) => merit(a) - merit(b))
      .at(-1);
    return best && { query: { text: escapePlaceholders(best.text) }, time: timeOf(best) };
  }

  /** A row that came after a pause and has no new words, as a prompt does after a slow command. */
  private lateRow(cause: Cause, screen: Snapshot, phrase: Sighting | undefined): Sighting | undefined {
    const earliest = Math.max(cause.time, phrase?.time ?? cause.time) + SAME_REDRAW_MS;
    const rows = screenRows(screen);
    const holds = (query: TextQuery, on: Snapshot): boolean => findText({ screen: on, roles: {} }, query, 1).length > 0;
    const sightings = [screen.cursor.row, ...rows.map((_, index) => rows.length - index)].flatMap((row) => {
      const text = rows[row - 1] ?? '';
      if (!text || text.length > MAX_ROW_LENGTH || text.includes('${{') || this.frames.has(text)) return [];
      const shape = rowShape(text);
      const literal = { query: { text: text.trim(), row }, time: this.since.get(text) ?? 0 };
      const open = { query: { regex: shape, row }, time: this.since.get(shape) ?? 0 };
      const isSteady = !phrase && !looksVolatile(text) && !shape.includes('.+') && !this.counters.has(shape);
      return isSteady ? [open, literal] : [open];
    });
    return sightings.find(({ query, time }) => time > earliest && holds(query, screen) && !holds(query, cause.screen));
  }
}
