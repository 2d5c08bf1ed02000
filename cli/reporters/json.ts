import { displayPath } from '../../runner/paths.ts';
import type { Reporter, Write } from './reporter.ts';

export function jsonReporter(write: Write): Reporter {
  return {
    onEnd({ results, issues }) {
      const report = {
        results: results.map(({ name, file, variant, status, reason, artifacts, durationMs }) => {
          return { name, file: displayPath(file), variant, status, reason, artifacts: artifacts ?? null, durationMs };
        }),
        errors: issues.length > 0 ? issues.map((issue) => ({ ...issue, file: displayPath(issue.file) })) : undefined,
      };
      write(JSON.stringify(report, undefined, 2));
    },
  };
}
