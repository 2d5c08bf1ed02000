import type { Volatile } from '../screen/scrub.ts';
import { normalTempFolder, Scrubber } from '../screen/scrub.ts';
import { LF } from '../stream/syntax.ts';
import { controlPicture } from '../text.ts';

const encoder = new TextEncoder();

/** For each byte that is a control, the last two of the three bytes of its picture. The first is always 0xe2. */
const PICTURES = new Uint16Array(256).map((_, byte) => {
  const [, second = 0, third = 0] = byte < 0x20 || byte === 0x7f ? encoder.encode(controlPicture(byte)) : [];
  return (second << 8) | third;
});

function withPictures(bytes: Uint8Array): Uint8Array {
  const out = new Uint8Array(bytes.length * 4);
  let length = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] as number;
    const picture = PICTURES[byte] as number;
    if (picture === 0) {
      out[length++] = byte;
      continue;
    }
    out[length++] = 0xe2;
    out[length++] = picture >> 8;
    out[length++] = picture & 0xff;
    if (byte === LF) out[length++] = LF;
  }
  return out.subarray(0, length);
}

/** Writes the stream with its controls as pictures, a line for each LF, and temp paths normalized. */
export class VisibleControls {
  private held = '';

  constructor(private readonly volatile: Volatile) {}

  /** Takes the next piece of decoded output, and returns what can be written so far. */
  push(text: string, last = false): Uint8Array {
    const { tempFolder, port } = this.volatile;
    let ready = this.held + text;
    if (tempFolder) ready = ready.replaceAll(tempFolder, normalTempFolder(tempFolder));
    // A path or a port may go on in the next piece.
    let cut = last ? ready.length : Math.max(0, ready.length - (tempFolder?.length ?? 0));
    while (!last && cut > 0 && ready.length - cut < 100 && /[\d\ud800-\udbff]/.test(ready.charAt(cut - 1))) cut--;
    this.held = ready.slice(cut);
    ready = ready.slice(0, cut).replace(/[\x80-\x9f]/g, (control) => controlPicture(control.charCodeAt(0)));
    return withPictures(encoder.encode(port ? new Scrubber({ port }).text(ready) : ready));
  }
}
