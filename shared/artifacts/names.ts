import { SEMANTIC_ARTIFACTS } from '../scenario/model.ts';
import type { EventOf } from '../trace/events.ts';
import type { Run } from '../trace/run.ts';

/** The files at the top of every run's folder, in the order in which to read them when it failed. */
export const RUN_FILES = [
  ...SEMANTIC_ARTIFACTS,
  'screenshot.svg',
  'terminal.html',
  'raw.bin',
  'trace.jsonl',
  'recording.cast',
] as const;

export const FRAME_FILES = ['transcript.txt', 'widths.tsv', 'screenshot.svg'] as const;
export const TRACE_FILE = 'trace.jsonl';
export const RAW_FILE = 'raw.bin';
export const WINDOW_FILE = 'window.png';
export const VIDEO_FILE = 'window.mp4';
export const PENDING_FILE = 'pending.json';
export const LOG_FILE = 'services.log';
export const CAPTURES_FOLDER = 'captures';
/** Beside a run that did not pass, the latest one that did. */
export const LAST_PASSED_FOLDER = 'last-passed';

/** Where one of a frame's files is, from the run's folder. The final screen's are at the top. */
export function framePath({ kind, name }: Pick<EventOf<'capture'>, 'kind' | 'name'>, file: string): string {
  return kind === 'final' ? file : `${CAPTURES_FOLDER}/${name}/${file}`;
}

export function windowPaths(run: Run): string[] {
  return run.captures.filter((capture) => capture.window).map((capture) => framePath(capture, WINDOW_FILE));
}

/** Every artifact of a run, from its folder. */
export function artifactPaths(run: Run): string[] {
  return [
    ...RUN_FILES,
    ...(run.events.some(({ type }) => type === 'log') ? [LOG_FILE] : []),
    ...run.captures.flatMap((capture) =>
      capture.kind === 'final' ? [] : FRAME_FILES.map((file) => framePath(capture, file)),
    ),
    ...windowPaths(run),
    ...(run.stream?.video ? [VIDEO_FILE] : []),
  ];
}
