import type { RunResult } from '../../runner/run/plan.ts';
import type { Issue } from '../../shared/scenario/model.ts';
import { escapeMarkup as xml } from '../../shared/text.ts';
import { Colors } from '../output/colors.ts';
import { failureReport, runTitle } from '../output/failure.ts';
import { showPath } from '../output/print.ts';
import { type Reporter, type Write, withStatus } from './reporter.ts';

function testcase(name: string, file: string, durationMs: number, body: string): string {
  const path = xml(showPath(file));
  return `    <testcase name="${xml(name)}" classname="${path}" file="${path}" time="${durationMs / 1000}">${body}</testcase>`;
}

function resultCase(result: RunResult): string {
  const tag = { PASSED: '', FAILED: 'failure', BLOCKED: 'error', SKIPPED: 'skipped' }[result.status];
  const details = xml(failureReport(result, new Colors(false)).join('\n'));
  return testcase(
    runTitle(result),
    result.file,
    result.durationMs,
    tag && `<${tag} type="${result.status}" message="${xml(result.reason)}">${details}</${tag}>`,
  );
}

function issueCase({ file, line, message }: Issue): string {
  return testcase(`${showPath(file)}:${line}`, file, 0, `<error type="INVALID" message="${xml(message)}"/>`);
}

export function junitReporter(write: Write): Reporter {
  return {
    onEnd({ results, issues, durationMs }) {
      const [failures, blocked, skipped] = (['FAILED', 'BLOCKED', 'SKIPPED'] as const).map(
        (status) => withStatus(results, status).length,
      );
      const totals = `name="ttyproof" tests="${results.length + issues.length}" failures="${failures}" errors="${(blocked ?? 0) + issues.length}" skipped="${skipped}" time="${Math.round(durationMs) / 1000}"`;
      const cases = [...issues.map(issueCase), ...results.map(resultCase)];
      write(
        [
          '<?xml version="1.0" encoding="UTF-8"?>',
          `<testsuites ${totals}>`,
          `  <testsuite ${totals}>`,
          ...cases,
          '  </testsuite>',
          '</testsuites>',
        ].join('\n'),
      );
    },
  };
}
