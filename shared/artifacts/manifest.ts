import { sha256 } from '../hash.ts';
import { screenSignature } from '../screen/compare.ts';
import { roleSpans } from '../screen/roles.ts';
import { describeExit, maskedCaptures, type Run, runStatus } from '../trace/run.ts';
import { artifactPaths, windowPaths } from './names.ts';
import { savedFilesTsv } from './tables.ts';
import { type Field, printTsv } from './tsv.ts';

function listOrNone(items: Iterable<string>): string {
  return [...items].join(',') || 'none';
}

function hostRows(run: Run): Field[][] {
  const host = run.start?.host;
  if (!host) return [];
  return [
    ['host', host.name],
    ['host_version', host.version],
    ['host_screenshots', listOrNone(windowPaths(run))],
    ['headless_captures', 'diagnostic-only'],
    ['asciicast', 'diagnostic-only'],
  ];
}

function behaviourRows(run: Run): Field[][] {
  const { header, start, keystrokes } = run;
  const captures = maskedCaptures(run);
  const roles = new Set(captures.flatMap(({ screen }) => roleSpans(screen, header.roles).map((span) => span.role)));
  return [
    ['scenario', header.name],
    ['presentation', header.presentation],
    ['viewport', start ? `${start.cols}x${start.rows}` : 'none'],
    ['profile', header.profile],
    ['key_events', keystrokes.length],
    ['max_key_events', header.maxKeyEvents ?? 'none'],
    ['raw_input_bytes', keystrokes.reduce((total, { length }) => total + length, 0)],
    ['newlines', header.checks.newlines],
    ['bare_lf', run.stream?.bareLf ?? 'not checked'],
    ['overflow', header.checks.overflow],
    [
      'overflow_rows',
      captures.reduce((total, { screen }) => total + screen.lines.filter((line) => line.overflow).length, 0),
    ],
    ['ansi_roles', listOrNone([...roles].sort())],
    ['target', run.exit ? describeExit(run.exit) : start ? 'was still running' : 'did not start'],
    ['secrets', header.secrets.length > 0 ? `redacted: ${header.secrets.join(',')}` : 'none'],
    ...captures.map(({ kind, name, screen }) => [
      kind === 'final' ? 'screen_sha256' : `capture_sha256:${name}`,
      sha256(screenSignature(screen)),
    ]),
    ['saved_files_sha256', sha256(savedFilesTsv(run))],
    ['artifacts', artifactPaths(run).join(',')],
  ];
}

/** The facts of a run. They are the same on every run of the same behaviour. */
export function manifestTsv(run: Run): string {
  return printTsv([['status', runStatus(run)], ...hostRows(run), ...behaviourRows(run)]);
}

/** The manifest as a golden holds it: without the verdict, which depends on the golden, or the host. */
export function goldenManifestTsv(run: Run): string {
  return printTsv(behaviourRows(run));
}
