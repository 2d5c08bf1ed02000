import type { Pattern, TextQuery } from '../screen/match.ts';
import type { Region } from '../screen/screen-text.ts';
import { describeStyle } from '../screen/style.ts';
import { formatColumns, formatDuration, formatRange, quote, shorten, showControls } from '../text.ts';
import type { PointerTarget, Step } from './model.ts';

export function describePattern({ text, regex }: Pattern): string {
  return regex === undefined ? quote(text ?? '') : `/${showControls(shorten(regex, 200))}/`;
}

export function describeRegion({ rows, columns }: Region): string {
  const rowPart = rows && `${rows[0] === rows[1] ? 'row' : 'rows'} ${formatRange(...rows)}`;
  return [rowPart, columns && formatColumns(...columns)].filter(Boolean).join(', ') || 'the whole screen';
}

export function describeQuery(query: TextQuery): string {
  const style = describeStyle(query);
  return [
    describePattern(query),
    query.row && `on row ${query.row}`,
    query.region && `in ${describeRegion(query.region)}`,
    query.scrollback && 'in the screen or its scrollback',
    query.role && `as ${query.role}`,
    style !== describeStyle({}) && `(${style})`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describePointer(target: PointerTarget): string {
  if (target.text !== undefined) return `${describeQuery(target)}${target.nth ? `, match ${target.nth}` : ''}`;
  return target.row ? `row ${target.row}, column ${target.column}` : '';
}

export function describeCursor({ row, column, visible }: { row?: number; column?: number; visible?: boolean }): string {
  return [row && `row ${row}`, column && `column ${column}`, visible !== undefined && (visible ? 'visible' : 'hidden')]
    .filter(Boolean)
    .join(', ');
}

/** A step's options in a few words, to follow its action. */
export function describeStep(step: Step): string {
  switch (step.action) {
    case 'waitForText':
    case 'waitForNotText':
    case 'assertText':
    case 'assertNotText':
      return describeQuery(step);
    case 'waitForStable':
      return step.quiet === undefined ? '' : `quiet for ${formatDuration(step.quiet)}`;
    case 'sendText':
    case 'paste':
    case 'assertTitle':
      return describePattern(step);
    case 'sendKeys':
      return `${showControls(shorten(step.keys.join(' '), 200))}${step.repeat ? ` ×${step.repeat}` : ''}`;
    case 'click':
      return `${describePointer(step)}${step.button ? ` (${step.button})` : ''}`;
    case 'scroll':
      return `${step.direction}${step.lines ? ` ×${step.lines}` : ''} ${describePointer(step)}`.trim();
    case 'resize':
      return `${step.cols}x${step.rows}`;
    case 'signal':
      return step.signal;
    case 'assertCursor':
      return describeCursor(step);
    case 'assertProcessRunning':
      return '';
    case 'assertProcessExited':
      return step.signal ?? `${step.code ?? ''}`;
    case 'assertFile':
      return showControls(step.path);
    case 'capture':
      return step.name;
  }
}
