/** What comes between the parts of a text that was wrapped or quoted: blanks, control pictures and box drawing. */
function isLayout(code: number): boolean {
  return code <= 0x20 || code === 0x21e5 || (code >= 0x2400 && code <= 0x257f);
}

/** The latest units, for as long as they all occur in the texts. */
export interface Trail {
  units: string;
  positions: number[];
  /** For each unit, the position of the blank before it, if there was one. */
  blanks: (number | undefined)[];
  blank?: number;
  /** It ends in a fragment. */
  matched?: boolean;
}

export const NO_TRAIL: Trail = { units: '', positions: [], blanks: [] };

/**
 * Finds some texts in a sequence of code units, even when they are wrapped, cut short or drawn in pieces: any stretch
 * of `window` units of one counts, as does the whole of a shorter one.
 */
export class FragmentFinder {
  /** Above zero, a text's start counts from this length on. Input fields show each prefix of what is typed. */
  prefixLength = 0;
  private readonly fragments = new Map<string, boolean[]>();
  private readonly prefixes = new Map<string, boolean[]>();
  private readonly lengths = new Set<number>();
  private readonly alphabet = new Set<number>();

  constructor(
    texts: readonly string[],
    private readonly window: number,
  ) {
    for (const text of texts) {
      const kept = text
        .split('')
        .flatMap((unit, index) => (isLayout(unit.charCodeAt(0)) ? [] : { unit, spaced: text[index - 1] === ' ' }));
      const units = kept.map(({ unit }) => unit).join('');
      const spaced = kept.map((entry) => entry.spaced);
      const length = Math.min(window, units.length);
      if (length === 0) continue;
      this.lengths.add(length);
      for (let at = 0; at < units.length; at++) {
        this.alphabet.add(units.charCodeAt(at));
        if (at + length <= units.length)
          this.fragments.set(units.slice(at, at + length), spaced.slice(at, at + length));
        if (at < length) this.prefixes.set(units.slice(0, at + 1), spaced.slice(0, at + 1));
      }
    }
  }

  mayStartWith(code: number): boolean {
    return isLayout(code) || this.alphabet.has(code);
  }

  /** Adds a unit to a trail, and calls back with the position of each unit of a fragment that ends in it. */
  extend(trail: Trail, code: number, position: number, found: (position: number) => void): Trail {
    if (isLayout(code)) return code === 0x20 && trail !== NO_TRAIL ? { ...trail, blank: position } : trail;
    if (!this.alphabet.has(code)) return NO_TRAIL;
    const from = Math.max(0, trail.units.length + 1 - this.window);
    const units = trail.units.slice(from) + String.fromCharCode(code);
    const positions = [...trail.positions.slice(from), position];
    const blanks = [...trail.blanks.slice(from), trail.blank];
    for (let start = 0; start < units.length; start++) {
      const asPrefix = this.prefixLength > 0 && units.length - start >= this.prefixLength;
      if (!asPrefix && !this.lengths.has(units.length - start)) continue;
      const tail = units.slice(start);
      const spaced = this.fragments.get(tail) ?? (asPrefix ? this.prefixes.get(tail) : undefined);
      if (!spaced) continue;
      spaced.forEach((hasSpace, index) => {
        const [at, blank] = [positions[start + index] as number, blanks[start + index]];
        if (index > 0 && hasSpace && blank === at - 1) found(blank);
        found(at);
      });
      return { units, positions, blanks, matched: true };
    }
    return { units, positions, blanks };
  }

  /** The text with each fragment overwritten by the filler. */
  fill(text: string, filler: string): string {
    if (this.lengths.size === 0) return text;
    let units: string[] | undefined;
    const overwrite = (position: number): void => {
      units ??= text.split('');
      units[position] = filler;
    };
    let trail = NO_TRAIL;
    for (let index = 0; index < text.length; index++)
      trail = this.extend(trail, text.charCodeAt(index), index, overwrite);
    return units?.join('') ?? text;
  }
}
