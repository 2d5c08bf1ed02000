import { portablePath } from '../../runner/paths.ts';
import { Colors } from '../output/colors.ts';
import { failureReport, runTitle } from '../output/failure.ts';
import { ORPHAN_MESSAGE, type Reporter, type Write, withStatus } from './reporter.ts';

function annotation(level: 'error' | 'warning', file: string, line: number, title: string, message: string): string {
  const encode = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);
  const property = (text: string): string => encode(text, /[%\r\n:,]/g);
  const path = portablePath(process.env.GITHUB_WORKSPACE ?? process.cwd(), file);
  return `::${level} file=${property(path)},line=${line},title=${property(title)}::${encode(message, /[%\r\n]/g)}`;
}

/** Workflow commands, which GitHub shows at the scenario's line in a pull request. */
export function githubReporter(write: Write): Reporter {
  return {
    onEnd({ results, issues, orphans }) {
      const annotations = [
        ...issues.map(({ file, line, message }) => annotation('error', file, line, 'Invalid scenario', message)),
        ...withStatus(results, 'FAILED', 'BLOCKED').map((result) => {
          const line = result.problems.find(({ note }) => !note)?.at?.line ?? 1;
          return annotation(
            'error',
            result.file,
            line,
            `${result.status} ${runTitle(result)}`,
            failureReport(result, new Colors(false)).join('\n'),
          );
        }),
        ...orphans.map((folder) => annotation('warning', folder, 1, 'Goldens without a scenario', ORPHAN_MESSAGE)),
      ];
      if (annotations.length > 0) write(annotations.join('\n'));
    },
  };
}
