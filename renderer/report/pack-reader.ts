import { joinBytes, toBytes } from '../../shared/keys/bytes.ts';
import { PACK_BLOCK_BYTES, type Pack } from '../../shared/report.ts';

/** Enough for a seek, the byte inspector and the indexer to work side by side. */
const CACHED_BLOCKS = 16;

export function readElement<Data>(id: string): Data {
  const json = document.getElementById(id)?.textContent;
  if (!json) throw new Error('this report is incomplete: download it again');
  return JSON.parse(json);
}

async function unpack(block: string): Promise<Uint8Array> {
  const packed = new Response(toBytes(atob(block)) as Uint8Array<ArrayBuffer>);
  const stream = packed.body?.pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The files of one run in the page. Only the blocks that are read are unpacked. */
export class PackReader {
  private readonly pack: Pack;
  private readonly cache = new Map<number, Promise<Uint8Array>>();

  constructor(id: string) {
    this.pack = readElement(id);
  }

  get files(): Pack['files'] {
    return this.pack.files;
  }

  private block(index: number): Promise<Uint8Array> {
    const block = this.cache.get(index) ?? unpack(this.pack.blocks[index] ?? '');
    this.cache.delete(index);
    this.cache.set(index, block);
    if (this.cache.size > CACHED_BLOCKS) this.cache.delete(this.cache.keys().next().value as number);
    return block;
  }

  /** Undefined if the file is not there, or was left out. */
  async read(path: string, from = 0, to = Number.POSITIVE_INFINITY): Promise<Uint8Array | undefined> {
    const file = this.files.find((candidate) => candidate.path === path);
    if (!file || (file.kept === 0 && file.size > 0)) return undefined;
    const [start, end] = [file.start + from, file.start + Math.min(to, file.kept)];
    const parts: Promise<Uint8Array>[] = [];
    for (let index = Math.floor(start / PACK_BLOCK_BYTES); start < end && index * PACK_BLOCK_BYTES < end; index++) {
      const base = index * PACK_BLOCK_BYTES;
      parts.push(this.block(index).then((bytes) => bytes.subarray(Math.max(0, start - base), end - base)));
    }
    return joinBytes(await Promise.all(parts));
  }

  async readText(path: string): Promise<string | undefined> {
    const bytes = await this.read(path);
    return bytes && new TextDecoder().decode(bytes);
  }
}
