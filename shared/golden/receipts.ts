import { plainLines, showControls } from '../text.ts';

export interface Receipt {
  /** The day, as 2027-01-31. */
  date: string;
  /** What the person said had changed. */
  text: string;
  /** What was accepted, a sentence each. */
  changes: string[];
}

const TITLE = '# Receipts\n\nWhy these goldens changed, oldest first.\n';

/** Says why a text will not do as a receipt, if it will not. */
export function receiptProblem(text: string): string | undefined {
  return /[\p{L}\p{N}]/u.test(text) ? undefined : 'a receipt must name the behaviour that changed, and why';
}

/** Markdown shows it as it was typed: no markup, link or heading comes of it. */
function asText(line: string): string {
  return showControls(line).replace(/[\\`*<[]|^\s*[#>-]/g, (mark) => `${mark.slice(0, -1)}\\${mark.slice(-1)}`);
}

export function appendReceipt(receipts: string | undefined, { date, text, changes }: Receipt): string {
  const body = plainLines(text).trim().split('\n').map(asText).join('\n');
  return `${(receipts ?? TITLE).trimEnd()}\n\n## ${date}\n\n${body}\n\n${changes.map((change) => `- ${asText(change)}\n`).join('')}`;
}

export function parseReceipts(receipts: string): Receipt[] {
  return plainLines(receipts)
    .split(/^## /m)
    .slice(1)
    .map((section) => {
      const [date = '', ...lines] = section.split('\n');
      const unescaped = (line: string): string => line.replace(/\\(.)/g, '$1');
      return {
        date,
        text: unescaped(lines.filter((line) => !line.startsWith('- ')).join('\n')).trim(),
        changes: lines.filter((line) => line.startsWith('- ')).map((line) => unescaped(line.slice(2))),
      };
    });
}
