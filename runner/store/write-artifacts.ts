import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { castHeader, castLine } from '../../shared/artifacts/asciicast.ts';
import { VisibleControls } from '../../shared/artifacts/visible-controls.ts';
import { outputDecoder } from '../../shared/stream/syntax.ts';
import type { TraceWriter } from './trace-writer.ts';

/** Small enough that other runs, and a window, are not kept waiting. */
const BLOCK_BYTES = 128 * 1024;

export function writeArtifact(folder: string, path: string, content: string | Uint8Array): void {
  if (path.includes('/')) mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

/** Writes the artifacts that are as long as the output, in bounded memory. */
export async function writeStreamArtifacts(folder: string, trace: TraceWriter): Promise<void> {
  trace.flush();
  const { run } = trace;
  const decode = outputDecoder();
  const visible = new VisibleControls(run.header);
  const visibleFd = openSync(join(folder, 'visible-controls.normalized.txt'), 'w');
  let castFd: number | undefined;
  try {
    castFd = openSync(join(folder, 'recording.cast'), 'w');
    let cast = castHeader(run);
    let text = '';
    for (const event of run.events) {
      const output = event.type === 'output' ? decode(trace.read(event.offset - event.length, event.offset)) : '';
      cast += castLine(event, output);
      text += output;
      if (text.length < BLOCK_BYTES) continue;
      writeFileSync(castFd, cast);
      writeFileSync(visibleFd, visible.push(text));
      [cast, text] = ['', ''];
      await breathe();
    }
    writeFileSync(castFd, cast);
    writeFileSync(visibleFd, visible.push(text, true));
  } finally {
    closeSync(visibleFd);
    if (castFd !== undefined) closeSync(castFd);
  }
}
