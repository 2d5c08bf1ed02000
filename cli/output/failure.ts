import { existsSync } from 'node:fs';
import type { RunResult } from '../../runner/run/plan.ts';
import { showControls } from '../../shared/text.ts';
import { problemFacts } from '../../shared/trace/problem.ts';
import type { Colors } from './colors.ts';
import { showPath } from './print.ts';
import { framedScreen, indent } from './screens.ts';

const LABEL_WIDTH = 11;

export function runTitle({ name, variant }: Pick<RunResult, 'name' | 'variant'>): string {
  return showControls(variant ? `${name} [${variant}]` : name);
}

function fact(label: string, value: string, colors: Colors): string {
  return `${colors.dim((label && `${label}:`).padEnd(LABEL_WIDTH))}${value}`;
}

/** All that a person needs to see why a run did not pass: each cause with its step, the screen, and where to look. */
export function failureReport(result: RunResult, colors: Colors): string[] {
  const problems = result.problems.filter((problem) => !problem.note);
  const sections = problems.map((problem) => {
    const { at, step = 0 } = problem;
    // A run that is driven from code has no file.
    const file = existsSync(result.file) && `${showPath(result.file)}${at?.line ? `:${at.line}` : ''}`;
    const place = [file, at && `step ${step + 1}, ${at.action} ${at.summary}`.trimEnd()].filter(Boolean).join('  ');
    return [
      (result.status === 'BLOCKED' ? colors.yellow : colors.red)(problem.message),
      ...indent(
        [
          ...(place ? [fact('At', place, colors)] : []),
          ...problemFacts(problem).map(([label, value]) => fact(label, value, colors)),
        ],
        2,
      ),
    ];
  });
  if (
    result.screen &&
    result.status === 'FAILED' &&
    (problems[0]?.kind !== 'start' || result.screen.lines.some((line) => line.spans.length > 0))
  ) {
    sections.push(framedScreen(result.screen, colors, problems[0]?.rows));
  }
  if (result.artifacts) sections.push([`${colors.dim('Artifacts:')} ${showPath(result.artifacts)}`]);
  return sections.flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}
