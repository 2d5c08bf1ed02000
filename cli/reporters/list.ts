import { resolve } from 'node:path';
import type { RunResult } from '../../runner/run/plan.ts';
import { findUnsteady, type Unsteady } from '../../runner/suite/flaky.ts';
import { describeDiff } from '../../shared/screen/compare.ts';
import { formatDuration, shorten } from '../../shared/text.ts';
import { STATUSES } from '../../shared/trace/events.ts';
import type { Colors } from '../output/colors.ts';
import { failureReport, runTitle } from '../output/failure.ts';
import { shellPath, showPath } from '../output/print.ts';
import { indent, sideBySide } from '../output/screens.ts';
import { ORPHAN_MESSAGE, type Outcome, type Reporter, type Write, withStatus } from './reporter.ts';

const MARKS = { PASSED: '✓', FAILED: '✗', BLOCKED: '⊘', SKIPPED: '-' };
const DIFFERENCES_SHOWN = 10;

function unsteadyReport({ name, flaky, passed, total, runs, frame }: Unsteady, colors: Colors): string[] {
  const title = runTitle({ name });
  const labels = runs.map(({ variant, status }) => `${variant} (${status.toLowerCase()})`) as [string, string];
  const heading = flaky
    ? colors.red(`FLAKY ${title}: ${passed} of ${total} runs passed`)
    : colors.yellow(`${title}: every run passed, but their screens differ`);
  if (!frame) return [heading, '  The screens of a passing and a failing run are the same.'];
  const differences = describeDiff(...frame.screens).slice(0, DIFFERENCES_SHOWN);
  return [
    heading,
    ...indent([`In ${frame.label}:`, ...differences, '', ...sideBySide(...frame.screens, labels, colors)], 2),
  ];
}

function goldenAdvice({ results, out }: Outcome): string[] {
  const failing = (result: RunResult) => result.problems.filter(({ note }) => !note);
  const changed = results.filter(
    (result) => result.status === 'FAILED' && failing(result).every(({ kind }) => kind === 'golden'),
  );
  if (changed.length === 0) return [];
  const files = [...new Set(changed.map(({ file }) => file))];
  const scope = `${files.length <= 3 ? files.map((file) => ` ${shellPath(file)}`).join('') : ''}${out ? ` --out ${shellPath(resolve(out))}` : ''}`;
  return [
    'Golden changes are pending. Look first, and accept what is intended:',
    `  ttyproof diff${scope}`,
    `  ttyproof accept${scope} --receipt "what changed, and why"`,
  ];
}

/** A line for each run as it ends, then each failure in full. With `live`, a last line shows what is running. */
export function listReporter(write: Write, colors: Colors, live?: NodeJS.WriteStream): Reporter {
  const paints = { PASSED: colors.green, FAILED: colors.red, BLOCKED: colors.yellow, SKIPPED: colors.dim };
  const running = new Set<string>();
  const noted = new Set<string>();
  let total = 0;
  let done = 0;
  const clearProgress = (): void => void live?.write('\r\x1b[K');
  const showProgress = (): void => {
    // Autowrap is off for this line, since one that wrapped could not be wiped.
    if (done < total)
      live?.write(
        `\r\x1b[K\x1b[?7l${colors.dim(shorten(`  [${done}/${total}] ${[...running].join(', ')}`, live.columns || 80))}\x1b[?7h`,
      );
  };

  return {
    onPlanned(planned) {
      total = planned;
    },
    onBegin({ name }, variant) {
      running.add(runTitle({ name, variant }));
      showProgress();
    },
    onResult(result) {
      const { status, reason, durationMs, problems, screenshots } = result;
      running.delete(runTitle(result));
      done++;
      clearProgress();
      const time = status === 'SKIPPED' ? reason : formatDuration(durationMs);
      // Repeats would say the same each time, but for the byte.
      const isNew = (message: string): boolean =>
        noted.size < noted.add(result.file + message.replace(/\(byte.*/, '')).size;
      const notes = problems
        .filter(({ note, message }) => note && isNew(message))
        .map(({ message, hint }) => colors.yellow(`note: ${message}${hint ? `. ${hint}` : ''}`));
      const extras = indent(
        [...notes, ...screenshots.map((path) => `${colors.dim('screenshot:')} ${showPath(path)}`)],
        4,
      );
      write(
        [
          `${paints[status](`${MARKS[status]} ${status.padEnd(7)}`)} ${runTitle(result)} ${colors.dim(`(${time})`)}`,
          ...extras,
        ].join('\n'),
      );
      showProgress();
    },
    onEnd(outcome) {
      const { results, orphans, durationMs, interrupted } = outcome;
      if (results.length === 0) return;
      // Repeats that failed in the same way are told once.
      const unlike = new Map(
        withStatus(results, 'FAILED', 'BLOCKED')
          .reverse()
          .map((result) => [`${result.file}\n${result.variant?.replace(/repeat-\d+/, '')}\n${result.reason}`, result]),
      );
      const reports = [...unlike.values()]
        .reverse()
        .map((result, index) => [
          colors.bold(`${index + 1}) ${runTitle(result)}`),
          '',
          ...indent(failureReport(result, colors), 3),
        ]);
      const counts = STATUSES.flatMap((status) => {
        const { length } = withStatus(results, status);
        return length > 0 ? paints[status](`${length} ${status.toLowerCase()}`) : [];
      });
      const sections = [
        ...reports,
        ...findUnsteady(results).map((unsteady) => unsteadyReport(unsteady, colors)),
        orphans.map((folder) => colors.yellow(`${showPath(folder)}: ${ORPHAN_MESSAGE}`)),
        goldenAdvice(outcome),
        [
          `${interrupted ? colors.red('Interrupted: ') : ''}${counts.join(', ')} ${colors.dim(`(${formatDuration(durationMs)})`)}`,
        ],
      ];
      write(sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).join('\n'));
    },
  };
}
