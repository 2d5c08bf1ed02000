import { isMap, isNode, isScalar, isSeq, type Node, type Pair, parseDocument, type YAMLMap, type YAMLSeq } from 'yaml';
import { printFlow, printItem, printPairs } from './print.ts';

// Printing a parsed document again would reflow it. These edits replace a stretch of the text, and leave the rest be.

const INDENT = '  ';

function start(node: unknown): number {
  return (node as Node).range?.[0] ?? 0;
}

function end(node: unknown): number {
  if (isMap(node) && !node.flow) return end(node.items.at(-1)?.value);
  if (isSeq(node) && !node.flow) return end(node.items.at(-1));
  return (node as Node).range?.[1] ?? 0;
}

function pairOf(map: YAMLMap, key: string): Pair | undefined {
  return map.items.find((pair) => isScalar(pair.key) && pair.key.value === key);
}

/** A scenario's text, YAML or JSON, under edits that keep its comments and layout. */
export class Splicer {
  private readonly newline: string;

  constructor(
    public text: string,
    private readonly json: boolean,
  ) {
    this.newline = text.includes('\r\n') ? '\r\n' : '\n';
  }

  private get root(): YAMLMap {
    return parseDocument(this.text, { schema: 'failsafe' }).contents as YAMLMap;
  }

  private flow(data: unknown): string {
    return this.json ? JSON.stringify(data) : printFlow(data);
  }

  private replace(from: number, to: number, text: string): void {
    this.text = this.text.slice(0, from) + text.replaceAll('\n', this.newline) + this.text.slice(to);
  }

  private lineStart(offset: number): number {
    return this.text.lastIndexOf('\n', offset - 1) + 1;
  }

  /** The end of the line on which a node ends, so after its comment. */
  private lineEnd(node: unknown): number {
    const from = Math.max(0, end(node) - 1);
    const found = this.text.slice(from).search(/\r?\n/);
    return found < 0 ? this.text.length : from + found - (this.text[from - 1] === '\r' && found === 0 ? 1 : 0);
  }

  private indentAt(offset: number): string {
    return /^ */.exec(this.text.slice(this.lineStart(offset), offset))?.[0] ?? '';
  }

  /** What goes between the items of a flow collection: a line break, if its first item has a line of its own. */
  private separator(first: unknown): string {
    const before = this.text.slice(this.lineStart(start(first)), start(first));
    return before.trim() === '' ? `,\n${before}` : ', ';
  }

  private addPair(map: YAMLMap, key: string, data: unknown): void {
    const pair = this.json ? `${JSON.stringify(key)}: ${this.flow(data)}` : printPairs({ [key]: data }).join();
    const steps = map.items.indexOf(pairOf(map, 'steps') as Pair);
    // Settings go above the steps, and above the comments that introduce those.
    const previous = map.items.at(steps > 0 ? steps - 1 : -1);
    const first = map.items[0]?.key;
    const last = previous?.value ?? previous?.key;
    if (!previous) this.replace(start(map), end(map), this.flow({ [key]: data }));
    else if (map.flow) this.replace(end(last), end(last), this.separator(first) + pair);
    else this.replace(this.lineEnd(last), this.lineEnd(last), `\n${this.indentAt(start(first))}${pair}`);
  }

  /** Sets a top-level key or, with `inner`, one key of the map under it. */
  set(key: string, data: unknown, inner?: string): void {
    const { root } = this;
    const value = pairOf(root, key)?.value;
    const whole = inner === undefined ? data : { [inner]: data };
    if (!isNode(value)) this.addPair(root, key, whole);
    else if (inner === undefined || !isMap(value)) this.replace(start(value), end(value), this.flow(whole));
    else {
      const old = pairOf(value, inner)?.value;
      if (!isNode(old)) this.addPair(value, inner, data);
      else this.replace(start(old), this.text.slice(0, end(old)).trimEnd().length, this.flow(data));
    }
  }

  has(key: string): boolean {
    return pairOf(this.root, key) !== undefined;
  }

  /** Puts items into a top-level list after `after` of its own, and with `dropRest` in place of the others. */
  insert(key: string, items: unknown[], after = Number.POSITIVE_INFINITY, dropRest = false): void {
    if (!this.has(key)) this.set(key, []);
    const { root } = this;
    const pair = pairOf(root, key) as Pair;
    const list = pair.value;
    if (!isSeq(list)) throw new Error(`${key} is not written out as a list, so nothing can be added to it`);
    const kept = Math.min(after, list.items.length);
    const dropped = dropRest ? list.items.length - kept : 0;
    if (items.length === 0 && dropped === 0) return;
    if (list.items.length === 0) this.fillEmpty(root, pair, items);
    else if (list.flow) this.insertInFlow(list, items, kept, dropped > 0);
    else this.insertInBlock(pair, list, items, kept, dropped > 0);
  }

  private fillEmpty(root: YAMLMap, { key, value }: Pair, items: unknown[]): void {
    const outer = this.indentAt(start(key));
    const lines = items.map((item) => `\n${outer}${INDENT}${root.flow ? this.flow(item) : `- ${printItem(item)}`}`);
    if (root.flow) this.replace(start(value), end(value), `[${lines.join(',')}\n${outer}]`);
    else {
      this.replace(this.lineEnd(value), this.lineEnd(value), lines.join(''));
      this.replace(end(key), end(value), ':');
    }
  }

  private insertInFlow(list: YAMLSeq, items: unknown[], kept: number, dropRest: boolean): void {
    const [first] = list.items;
    const separator = this.separator(first);
    const printed = items.map((item) => this.flow(item));
    const at = kept > 0 ? end(list.items[kept - 1]) : start(first);
    const parts = kept > 0 ? ['', ...printed] : dropRest ? printed : [...printed, ''];
    this.replace(at, dropRest ? end(list.items.at(-1)) : at, parts.join(separator));
  }

  private insertInBlock({ key }: Pair, list: YAMLSeq, items: unknown[], kept: number, dropRest: boolean): void {
    const indent = this.indentAt(start(list));
    // A comment above a step belongs to that step, so new ones go directly below the step before.
    const at = this.lineEnd(kept > 0 ? list.items[kept - 1] : key);
    const lines = items.map((item) => `\n${indent}- ${printItem(item)}`).join('');
    this.replace(at, dropRest ? this.lineEnd(list) : at, lines);
    if (kept + items.length === 0) this.replace(end(key), end(key) + 1, ': []');
  }
}
