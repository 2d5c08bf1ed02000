import type { PendingChange } from '../../runner/golden/pending.ts';
import { lineDiff } from '../../shared/golden/line-diff.ts';
import { count, showControls } from '../../shared/text.ts';
import { EXIT } from '../exit-codes.ts';
import type { Call } from '../options.ts';
import { type Colors, stdoutColors } from '../output/colors.ts';
import { print } from '../output/print.ts';
import { framedScreen, indent, sideBySide } from '../output/screens.ts';
import { pendingChanges } from '../pending.ts';

const MAX_LINES = 200;

function textDiff(change: PendingChange, colors: Colors): string[] {
  const lines = lineDiff(change);
  const painted = lines.slice(0, MAX_LINES).map((line) => {
    const paint = line.startsWith('-') ? colors.red : line.startsWith('+') ? colors.green : colors.dim;
    return paint(`│${line}`);
  });
  return lines.length > MAX_LINES ? [...painted, `and ${lines.length - MAX_LINES} more lines`] : painted;
}

function picture(change: PendingChange, colors: Colors): string[] {
  const { kind, beforeScreen, afterScreen } = change.review;
  if (kind === 'artifact') return textDiff(change, colors);
  if (beforeScreen && afterScreen) return sideBySide(beforeScreen, afterScreen, ['golden', 'actual'], colors);
  const only = afterScreen ?? beforeScreen;
  return only ? framedScreen(only, colors) : [];
}

export function diff(call: Call): number {
  const colors = stdoutColors();
  const changes = pendingChanges(call);
  for (const change of changes) {
    const { scenario, review, refusal } = change;
    const shown = picture(change, colors);
    const body = [
      ...(refusal ? [colors.yellow(`It cannot be accepted: ${showControls(refusal)}`)] : []),
      ...review.details,
      ...(shown.length > 0 ? ['', ...shown] : []),
    ];
    print([colors.bold(`${showControls(scenario.name)}: ${review.headline}`), ...indent(body, 2), ''].join('\n'));
  }
  if (changes.some(({ review }) => review.beforeScreen && review.afterScreen))
    print(colors.dim('^ text   ~ style only   ☻ cursor'));
  print(changes.length > 0 ? `${count(changes.length, 'pending change')}.` : 'No pending changes.');
  return EXIT.passed;
}
