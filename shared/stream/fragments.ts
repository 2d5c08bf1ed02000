/** Blanks and box drawing come between the parts of a text that a program wraps itself. */
function isLayout(code: number): boolean {
  return code <= 0x20 || (code >= 0x2500 && code <= 0x257f);
}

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
  private recent = '';
  private positions: number[] = [];
  private lastBlank = -1;
  private followsBlank: boolean[] = [];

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

  /** Takes the next unit, and calls back with the position of each unit of a fragment that ends in it. */
  push(code: number, position: number, found: (position: number) => void): void {
    if (isLayout(code)) {
      if (code === 0x20) this.lastBlank = position;
      return;
    }
    if (!this.alphabet.has(code)) {
      this.recent = '';
      return;
    }
    const keep = Math.min(this.recent.length, this.window - 1);
    this.recent = this.recent.slice(this.recent.length - keep) + String.fromCharCode(code);
    this.positions = [...this.positions.slice(this.positions.length - keep), position];
    this.followsBlank = [...this.followsBlank.slice(this.followsBlank.length - keep), this.lastBlank === position - 1];
    for (let length = this.recent.length; length > 0; length--) {
      const asPrefix = this.prefixLength > 0 && length >= this.prefixLength;
      if (!asPrefix && !this.lengths.has(length)) continue;
      const tail = this.recent.slice(-length);
      const spaced = this.fragments.get(tail) ?? (asPrefix ? this.prefixes.get(tail) : undefined);
      if (!spaced) continue;
      const start = this.recent.length - length;
      spaced.forEach((hasSpace, index) => {
        const at = this.positions[start + index] as number;
        if (index > 0 && hasSpace && this.followsBlank[start + index]) found(at - 1);
        found(at);
      });
      return;
    }
  }

  /** The text with each fragment overwritten by the filler. */
  fill(text: string, filler: string): string {
    if (this.lengths.size === 0) return text;
    let units: string[] | undefined;
    const overwrite = (position: number): void => {
      units ??= text.split('');
      units[position] = filler;
    };
    this.recent = '';
    this.lastBlank = -1;
    for (let index = 0; index < text.length; index++) this.push(text.charCodeAt(index), index, overwrite);
    return units?.join('') ?? text;
  }
}
