import { DEFAULT_VIEWPORT } from '../scenario/limits.ts';
import type { TraceEvent } from '../trace/events.ts';
import type { Run } from '../trace/run.ts';

/** Version 2, which every release of asciinema plays. */
export function castHeader({ header, start }: Run): string {
  const { cols, rows } = start ?? DEFAULT_VIEWPORT;
  const title = header.presentation === 'native-terminal' ? `${header.name} (diagnostic only)` : header.name;
  return `${JSON.stringify({ version: 2, width: cols, height: rows, title, env: { TERM: 'xterm-256color' } })}\n`;
}

function castEntry(event: TraceEvent, output: string): [code: string, data: string] | undefined {
  if (event.type === 'output' && output) return ['o', output];
  if (event.type === 'input' && event.source !== 'reply') return ['i', event.data];
  if (event.type === 'resize') return ['r', `${event.cols}x${event.rows}`];
  return event.type === 'capture' && event.kind === 'step' ? ['m', event.name] : undefined;
}

/** An event's line in the cast, if it has one. `output` is an output event's bytes, decoded as part of the stream. */
export function castLine(event: TraceEvent, output = ''): string {
  const entry = castEntry(event, output);
  return entry ? `${JSON.stringify([Number((event.time / 1000).toFixed(6)), ...entry])}\n` : '';
}
