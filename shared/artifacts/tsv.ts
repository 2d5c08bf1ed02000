import { showControls } from '../text.ts';

export type Field = string | number | undefined;

/** A backslash goes before each backslash, and before a start that a spreadsheet would take for a formula or a quote. */
function escapeField(field: Field): string {
  if (typeof field !== 'string') return `${field ?? ''}`;
  return showControls(field)
    .replaceAll('\\', '\\\\')
    .replace(/^(?=\s*[=+\-@"])/, '\\');
}

export function printTsv(rows: Field[][]): string {
  return rows.map((row) => `${row.map(escapeField).join('\t')}\n`).join('');
}

export function parseTsv(text: string): string[][] {
  const lines = text.split(/\r?\n/).filter((line) => line !== '');
  return lines.map((line) => line.split('\t').map((field) => field.replace(/\\(.)/g, '$1')));
}
