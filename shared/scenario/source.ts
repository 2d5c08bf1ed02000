import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
} from 'yaml';
import { plainLines, quote } from '../text.ts';
import { MAX_EXPANDED_SIZE, MAX_STEPS } from './limits.ts';
import type { Issue } from './model.ts';
import type { Path } from './placeholders.ts';

/** A YAML or JSON file as plain data, which still knows where each value was written. */
export interface Source {
  data: unknown;
  issues: Issue[];
  /** The place of a value, or of the nearest one around it. `exact` says which. */
  locate(path: Path): Omit<Issue, 'message'> & { exact: boolean };
}

function isTooLarge(data: unknown): boolean {
  const pending = [data];
  for (let size = 0; pending.length > 0; size++) {
    const value = pending.pop();
    if (typeof value === 'string') size += value.length;
    else if (typeof value === 'object' && value)
      for (const inner of Object.values(value)) size += pending.push(inner) && 1;
    if (size > MAX_EXPANDED_SIZE) return true;
  }
  return false;
}

const ALIAS_BOMB = 'its aliases expand to too much data';

/** What copying from a page or a chat leaves in a file, and which then fails in ways that do not name it. */
const PASTE_TRACES: [RegExp, string][] = [
  [/^(?: *|[ -]*(?:-|\w+:))\u00a0/m, 'this line has a no-break space where YAML needs a plain one'],
  [/^```/m, 'this Markdown fence is not part of the YAML; remove it'],
];

function findDuplicateKey(document: Document): Node | undefined {
  let duplicate: Node | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      const keys = items.flatMap(({ key }) => (isScalar(key) ? key : []));
      duplicate ??= keys.find(({ value }) => seen.size === seen.add(value).size);
    },
  });
  return duplicate;
}

function isInsideText(document: Document, offset: number): boolean {
  let inside = false;
  visit(document, {
    Scalar(_, { type, range }) {
      inside ||= type !== 'PLAIN' && Boolean(range && range[0] < offset && offset < range[1]);
    },
  });
  return inside;
}

export function readSource(file: string, text: string): Source {
  const lineCounter = new LineCounter();
  const clean = plainLines(text).replaceAll('\r', '\n');
  // The failsafe schema reads every value as text, so 1.10, 007 and no stay as they were typed.
  const document = parseDocument(clean, {
    schema: 'failsafe',
    merge: true,
    // The parser's own check takes quadratic time.
    uniqueKeys: false,
    lineCounter,
    prettyErrors: false,
    logLevel: 'error',
  });
  const place = (offset: number): Omit<Issue, 'message'> => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: Math.max(line, 1), column: Math.max(col, 1) };
  };

  const locate: Source['locate'] = (path) => {
    let node: unknown = document.contents;
    let offset = document.contents?.range[0] ?? 0;
    for (const key of path) {
      if (isAlias(node)) node = node.resolve(document);
      const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
      const next = pair?.key ?? (isSeq(node) ? node.items[key as number] : undefined);
      if (!isNode(next)) return { ...place(offset), exact: false };
      offset = (next as Node).range?.[0] ?? offset;
      node = pair ? pair.value : next;
    }
    return { ...place(offset), exact: true };
  };

  const broken = (offset: number, message: string): Source => ({
    data: undefined,
    locate,
    issues: [{ ...place(offset), message }],
  });
  for (const [trace, message] of PASTE_TRACES) {
    const match = trace.exec(clean);
    if (match && !isInsideText(document, match.index + match[0].length - 1)) return broken(match.index, message);
  }
  // A tag such as !ls would silently drop the text that it was meant to be.
  const error =
    document.errors[0] ??
    document.warnings.find(({ code, pos }) => code === 'TAG_RESOLVE_FAILED' && !clean.startsWith('!!', pos[0]));
  if (error) {
    const line = clean.split('\n')[place(error.pos[0]).line - 1] ?? '';
    const needsQuotes = error.code === 'TAG_RESOLVE_FAILED' || /\$\{\{|: .*: |: [@`%*|>]/.test(line);
    const message = error.code === 'MULTIPLE_DOCS' ? 'a file holds one document' : error.message;
    return broken(
      error.pos[0],
      `not valid YAML: ${message}${needsQuotes ? '; if this is text, put it in quotes' : ''}`,
    );
  }
  const duplicate = findDuplicateKey(document);
  if (duplicate) return broken(duplicate.range?.[0] ?? 0, `the key ${quote(String(duplicate), 40)} is given twice`);
  const firstAlias = Math.max(0, clean.search(/(?<=[\s[,])\*\S/));
  try {
    const data: unknown = document.toJS({ maxAliasCount: MAX_STEPS + 1 });
    return isTooLarge(data) ? broken(firstAlias, ALIAS_BOMB) : { data, locate, issues: [] };
  } catch (failure) {
    const { message } = failure as Error;
    return broken(firstAlias, message.startsWith('Excessive alias') ? ALIAS_BOMB : `not valid YAML: ${message}`);
  }
}
