import { Emulator } from '../screen/emulator.ts';
import type { Size } from '../screen/snapshot.ts';
import { FragmentFinder, NO_TRAIL, type Trail } from './fragments.ts';
import { SECRET_FRAGMENT_LENGTH } from './secrets.ts';
import { GROUND, isText, nextState, OSC, STRING } from './syntax.ts';

const TYPED_PREFIX_LENGTH = 2;

/**
 * Finds the bytes of secrets in terminal output. Programs draw other things between the pieces of a text, such as a
 * ruler after each key, so a piece is tried as the sequel of the text before it in the stream, of the text to its left on
 * the screen, and of the last piece of a secret.
 */
export class SecretScanner {
  private readonly finder: FragmentFinder;
  /** Only tells where the cursor is. */
  private readonly shadow = new Emulator({ cols: 80, rows: 24, scrollback: 0 });
  private readonly trailsByCell = new Map<string, Trail>();
  /** By the stream, by the screen, and after the last piece. */
  private trails = [NO_TRAIL];
  private lastPiece = NO_TRAIL;
  private inString = NO_TRAIL;
  private inText = false;
  private state = GROUND;

  constructor(secrets: readonly string[]) {
    const encoder = new TextEncoder();
    const asBytes = secrets.map((secret) =>
      Array.from(encoder.encode(secret), (byte) => String.fromCharCode(byte)).join(''),
    );
    this.finder = new FragmentFinder(asBytes, SECRET_FRAGMENT_LENGTH);
  }

  /** Says that a secret is being typed, so that the echo of its first characters counts too. */
  set typing(typing: boolean) {
    this.finder.prefixLength = typing ? TYPED_PREFIX_LENGTH : 0;
  }

  resize(size: Size): void {
    this.shadow.resize(size);
  }

  /** The stream offsets to overwrite. Some may lie in earlier chunks. */
  push(bytes: Uint8Array): Set<number> {
    const { finder, shadow } = this;
    const start = shadow.offset;
    const offsets = new Set<number>();
    const found = (offset: number): void => void offsets.add(offset);
    const cellAt = (index: number): string => {
      shadow.write(bytes.subarray(shadow.offset - start, index));
      return `${shadow.cursor.row}:${shadow.cursor.column}`;
    };
    bytes.forEach((byte, index) => {
      const text = isText(this.state, byte);
      if (text && !this.inText) {
        const onLeft = finder.mayStartWith(byte) ? this.trailsByCell.get(cellAt(index)) : undefined;
        this.trails = [this.trails[0] as Trail, onLeft ?? NO_TRAIL, this.lastPiece];
      } else if (!text && this.inText) {
        const trail = this.trails.find(({ matched }) => matched) ?? (this.trails[1] as Trail);
        if (trail !== NO_TRAIL) this.trailsByCell.set(cellAt(index), trail);
      }
      if (text) {
        this.trails = this.trails.map((trail) => finder.extend(trail, byte, start + index, found));
        this.lastPiece = this.trails.find((trail) => trail.matched) ?? this.lastPiece;
      } else if (this.state === OSC || this.state === STRING) {
        this.inString = finder.extend(this.inString, byte, start + index, found);
      }
      this.inText = text;
      this.state = nextState(this.state, byte);
    });
    cellAt(bytes.length);
    return offsets;
  }
}
