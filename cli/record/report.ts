import type { Saved, Verification } from '../../shared/recording/model.ts';
import { count, showControls } from '../../shared/text.ts';
import { problemFacts } from '../../shared/trace/problem.ts';
import type { Colors } from '../output/colors.ts';
import { shellPath, showPath } from '../output/print.ts';
import { framedScreen, indent } from '../output/screens.ts';

export function verificationReport(verification: Verification, colors: Colors): string {
  const { source, proposals, repairs, surprises, failure, screen, replays } = verification;
  const proposed = proposals.flatMap(({ label, reason, accepted }) => [
    `${accepted ? colors.green('+') : colors.dim('-')} ${showControls(label)}`,
    colors.dim(`    ${showControls(reason)}${accepted ? '' : ' (not applied)'}`),
  ]);
  const notes = [...repairs, ...surprises.map((text) => `The replays differ from what you saw in ${text}`)];
  const verdict = failure
    ? [
        colors.red(
          `${failure.step === undefined ? 'The replay' : `Step ${failure.step + 1}`} failed: ${failure.message}`,
        ),
        ...indent(
          problemFacts(failure).map(([label, value]) => `${label && `${label}: `}${value}`),
          2,
        ),
        ...(screen ? framedScreen(screen, colors, failure.rows) : []),
      ]
    : [colors.green(`${replays.length} of ${count(replays.length, 'replay')} passed.`)];
  const sections = [
    indent(source.trimEnd().split(/\r?\n/).map(showControls), 2),
    proposed,
    notes.map((note) => colors.yellow(showControls(note))),
    verdict,
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).join('\n');
}

export function savedReport(file: string, { goldens, failure }: Saved, secrets: string[]): string {
  const path = shellPath(file);
  return [
    `Saved ${showPath(file)}${goldens === 'created' ? ' and its goldens' : ''}.`,
    failure && `Its first run failed: ${failure}`,
    secrets.length > 0 && `It reads ${secrets.join(', ')} from the environment.`,
    goldens === 'pending'
      ? `Its goldens have changes to review: ttyproof diff ${path}, then ttyproof accept ${path} --receipt "…"`
      : `Next: ttyproof run ${path}`,
  ]
    .filter(Boolean)
    .join('\n');
}
