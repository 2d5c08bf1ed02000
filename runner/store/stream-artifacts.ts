import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { castHeader, castLine } from '../../shared/artifacts/asciicast.ts';
import { VisibleControls } from '../../shared/artifacts/visible-controls.ts';
import { outputDecoder } from '../../shared/stream/syntax.ts';
import { BLOCK_BYTES, type TraceWriter } from './trace-writer.ts';

/** Writes the artifacts that are as long as the output, a block at a time. */
export class StreamArtifacts {
  private readonly decode = outputDecoder();
  private readonly visible: VisibleControls;
  private nextEvent = 0;
  private offset = 0;

  constructor(
    private readonly folder: string,
    private readonly trace: TraceWriter,
  ) {
    this.visible = new VisibleControls(trace.run.header);
  }

  private writeBlock(): void {
    const { trace, offset: from } = this;
    const { events } = trace.run;
    let cast = this.nextEvent === 0 ? castHeader(trace.run) : '';
    let text = '';
    for (
      let event = events[this.nextEvent];
      event && this.offset < from + BLOCK_BYTES;
      event = events[++this.nextEvent]
    ) {
      const output = event.type === 'output' ? this.decode(trace.read(this.offset, event.offset)) : '';
      this.offset = event.offset;
      cast += castLine(event, output);
      text += output;
    }
    this.append(cast, this.visible.push(text));
  }

  private append(cast: string, visible: Uint8Array): void {
    appendFileSync(join(this.folder, 'recording.cast'), cast);
    appendFileSync(join(this.folder, 'visible-controls.normalized.txt'), visible);
  }

  /** Works while a flood's next bytes are being written. With secrets it cannot: stored bytes may yet be overwritten. */
  keepUp(): void {
    const { length, header } = this.trace.run;
    if (header.secrets.length === 0 && length - this.offset >= BLOCK_BYTES) this.writeBlock();
  }

  async finish(): Promise<void> {
    this.trace.flush();
    for (this.writeBlock(); this.nextEvent < this.trace.run.events.length; this.writeBlock()) await breathe();
    this.append('', this.visible.push('', true));
  }
}
