import { Playback } from '../../../shared/playback/playback.ts';
import { importCast } from '../../../shared/trace/import-cast.ts';
import { addEvent } from '../../../shared/trace/run.ts';

/** A run made of output (text or bytes), resizes (`{ cols, rows }`) and keystrokes (`{ key }`). */
export function runOf(parts, { cols = 12, rows = 5, scrollback = 6 } = {}) {
  const { run } = importCast(JSON.stringify({ version: 2, width: cols, height: rows }), 'test');
  run.start.scrollback = scrollback;
  const chunks = [];
  let offset = 0;
  for (const [time, part] of parts.entries()) {
    if (part.cols) addEvent(run, { type: 'resize', time, offset, ...part });
    else if (part.key) addEvent(run, { type: 'input', time, offset, source: 'key', data: 'x', length: 1, ...part });
    else if (part.length > 0) {
      const { length } = chunks[chunks.push(Buffer.from(part)) - 1];
      offset += length;
      addEvent(run, { type: 'output', time, offset, length });
    }
  }
  return { run, raw: Buffer.concat(chunks) };
}

export function playbackOf({ run, raw }, keyframeBytes = 16) {
  return new Playback(run, async (from, to) => raw.subarray(from, to), { breathe: async () => {}, keyframeBytes });
}
