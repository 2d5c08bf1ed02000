import { roleSpans } from '../screen/roles.ts';
import { showControls } from '../text.ts';
import type { Run } from '../trace/run.ts';
import { frameTitle, terminalHtml } from './html.ts';
import { manifestTsv } from './manifest.ts';
import { framePath, LOG_FILE } from './names.ts';
import { screenshotSvg } from './svg.ts';
import { keystrokesTsv, savedFilesTsv, widthsTsv } from './tables.ts';
import { transcript } from './transcript.ts';

/** The artifacts that come from the trace alone, by their path in the run's folder. The manifest is last. */
export function summaryArtifacts(run: Run): Map<string, string> {
  const files = new Map<string, string>();
  const frames = run.captures.map((capture) => {
    const spans = roleSpans(capture.screen, run.header.roles);
    const svg = screenshotSvg(capture.screen, spans, `${run.header.name}: ${frameTitle(capture)}`);
    files.set(framePath(capture, 'transcript.txt'), transcript(capture.screen, spans));
    files.set(framePath(capture, 'widths.tsv'), widthsTsv(capture.screen));
    files.set(framePath(capture, 'screenshot.svg'), svg);
    return { capture, svg };
  });
  const log = run.events.flatMap((event) =>
    event.type === 'log' ? `[${event.source}] ${showControls(event.text)}\n` : [],
  );
  if (log.length > 0) files.set(LOG_FILE, log.join(''));
  return files
    .set('keystrokes.tsv', keystrokesTsv(run))
    .set('saved-files.tsv', savedFilesTsv(run))
    .set('terminal.html', terminalHtml(run, frames))
    .set('manifest.tsv', manifestTsv(run));
}
