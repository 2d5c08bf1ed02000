import type { Volatile } from '../screen/scrub.ts';
import { normalTempFolder, Scrubber } from '../screen/scrub.ts';
import { LF } from '../stream/syntax.ts';
import { controlPicture } from '../text.ts';

const encoder = new TextEncoder();

/** What each byte becomes, up to four bytes packed low first, and how many those are. */
const PACKED = new Uint32Array(256);
const LENGTHS = new Uint8Array(256).map((_, byte) => {
  const shown =
    byte < 0x20 || byte === 0x7f ? encoder.encode(controlPicture(byte) + (byte === LF ? '\n' : '')) : [byte];
  PACKED[byte] = [...shown].reduceRight((packed, next) => packed * 256 + next, 0);
  return shown.length;
});

function withPictures(bytes: Uint8Array, out: Uint8Array): Uint8Array {
  const view = new DataView(out.buffer);
  const [packed, lengths, end] = [PACKED, LENGTHS, bytes.length];
  let length = 0;
  for (let index = 0; index < end; index++) {
    const byte = bytes[index] as number;
    view.setUint32(length, packed[byte] as number, true);
    length += lengths[byte] as number;
  }
  return out.subarray(0, length);
}

/** Writes the stream with its controls as pictures, a line for each LF, and temp paths normalized. */
export class VisibleControls {
  private held = '';
  private out = new Uint8Array();

  constructor(private readonly volatile: Volatile) {}

  /** Takes the next piece of decoded output, and returns what can be written so far. That is valid until the next call. */
  push(text: string, last = false): Uint8Array {
    const { tempFolder, port } = this.volatile;
    let ready = this.held + text;
    if (tempFolder) ready = ready.replaceAll(tempFolder, normalTempFolder(tempFolder));
    // A path or a port may go on in the next piece.
    let cut = last ? ready.length : Math.max(0, ready.length - (tempFolder?.length ?? 0));
    while (!last && cut > 0 && ready.length - cut < 100 && /[\d\ud800-\udbff]/.test(ready.charAt(cut - 1))) cut--;
    this.held = ready.slice(cut);
    ready = ready.slice(0, cut).replace(/[\x80-\x9f]/g, (control) => controlPicture(control.charCodeAt(0)));
    const bytes = encoder.encode(port ? new Scrubber({ port }).text(ready) : ready);
    if (this.out.length < bytes.length * 4) this.out = new Uint8Array(bytes.length * 6);
    return withPictures(bytes, this.out);
  }
}
