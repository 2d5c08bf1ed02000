import { FragmentFinder } from './fragments.ts';
import { GROUND, isText, nextState, OSC, STRING } from './syntax.ts';

export const SECRET_FILLER = '*';

/** Shorter pieces of a long secret occur in innocent text too. */
const SECRET_FRAGMENT_LENGTH = 8;
const TYPED_PREFIX_LENGTH = 2;

/** Returns a function that overwrites the secrets in a text, which keeps its length. */
export function secretFiller(secrets: readonly string[]): (text: string) => string {
  const finder = new FragmentFinder(secrets, SECRET_FRAGMENT_LENGTH);
  return (text) => finder.fill(text, SECRET_FILLER);
}

/** Finds the bytes of secrets in terminal output, across chunks and the escape sequences that programs draw them with. */
export class SecretScanner {
  private readonly onScreen: FragmentFinder;
  private readonly inStrings: FragmentFinder;
  private state = GROUND;
  private offset = 0;

  constructor(secrets: readonly string[]) {
    const encoder = new TextEncoder();
    const asBytes = secrets.map((secret) =>
      Array.from(encoder.encode(secret), (byte) => String.fromCharCode(byte)).join(''),
    );
    this.onScreen = new FragmentFinder(asBytes, SECRET_FRAGMENT_LENGTH);
    this.inStrings = new FragmentFinder(asBytes, SECRET_FRAGMENT_LENGTH);
  }

  /** Says that a secret is being typed, so that the echo of its first characters counts too. */
  set typing(typing: boolean) {
    this.onScreen.prefixLength = typing ? TYPED_PREFIX_LENGTH : 0;
  }

  /** The stream offsets to overwrite. Some may lie in earlier chunks. */
  push(bytes: Uint8Array): Set<number> {
    const offsets = new Set<number>();
    const found = (offset: number): void => void offsets.add(offset);
    for (const byte of bytes) {
      if (isText(this.state, byte)) this.onScreen.push(byte, this.offset, found);
      else if (this.state === OSC || this.state === STRING) this.inStrings.push(byte, this.offset, found);
      this.state = nextState(this.state, byte);
      this.offset++;
    }
    return offsets;
  }
}
