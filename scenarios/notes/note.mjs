// One file: its text, and a cursor that is an offset into it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { characters, textWidth } from './cells.mjs';

export class Note {
  cursor = 0;
  /** The first line and column on the screen. */
  scroll = { top: 0, left: 0 };
  #history = [];

  constructor(path) {
    this.path = path;
    this.name = basename(path);
    this.text = existsSync(path) ? readFileSync(path, 'utf8').replace(/\n$/, '') : '';
    this.savedText = this.text;
  }

  get modified() {
    return this.text !== this.savedText;
  }

  get lines() {
    return this.text.split('\n');
  }

  get row() {
    return this.text.slice(0, this.cursor).split('\n').length - 1;
  }

  get column() {
    return textWidth(this.text.slice(this.lineStart, this.cursor));
  }

  get lineStart() {
    return this.text.slice(0, this.cursor).lastIndexOf('\n') + 1;
  }

  get lineEnd() {
    return `${this.text}\n`.indexOf('\n', this.cursor);
  }

  /** The offset one character back. */
  get previous() {
    const character = characters(this.text.slice(this.lineStart, this.cursor)).at(-1) ?? '\n';
    return Math.max(0, this.cursor - character.length);
  }

  /** The offset one character on. */
  get next() {
    const character = characters(this.text.slice(this.cursor, this.lineEnd))[0] ?? '\n';
    return Math.min(this.text.length, this.cursor + character.length);
  }

  /** The offset that is nearest to a line and a screen column. */
  offsetAt(row, column) {
    const { lines } = this;
    const above = lines.slice(0, Math.max(0, Math.min(row, lines.length - 1)));
    let offset = above.reduce((sum, line) => sum + line.length + 1, 0);
    let x = 0;
    for (const character of characters(lines[above.length])) {
      x += textWidth(character);
      if (x > column) break;
      offset += character.length;
    }
    return offset;
  }

  replace(from, to, text) {
    this.text = this.text.slice(0, from) + text + this.text.slice(to);
    this.cursor = from + text.length;
  }

  insert(text) {
    this.replace(this.cursor, this.cursor, text);
  }

  /** Marks the state that `undo` returns to. */
  checkpoint() {
    if (this.#history.at(-1)?.text !== this.text) this.#history.push({ text: this.text, cursor: this.cursor });
  }

  undo() {
    if (this.#history.at(-1)?.text === this.text) this.#history.pop();
    Object.assign(this, this.#history.pop());
  }

  save() {
    writeFileSync(this.path, `${this.text}\n`);
    this.savedText = this.text;
  }
}
