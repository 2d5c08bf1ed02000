// The editor's state, and the commands that keys are bound to.

const TASK = /^(- \[([ x])\] |- |)/;

export class Editor {
  /** normal, insert, select, menu or confirm */
  mode = 'normal';
  /** What the bottom row says until the next key: { text, tone }. */
  message;
  done = false;
  #anchor;
  #clipboard = '';
  #onYes;

  constructor(notes, inbox) {
    this.notes = notes;
    this.note = notes[0];
    this.inbox = inbox;
    this.showInbox = inbox.length > 0;
  }

  /** The selected offsets, which include the character under the cursor. */
  get selection() {
    if (this.mode !== 'select') return undefined;
    const { cursor, next } = this.note;
    return { from: Math.min(this.#anchor.cursor, cursor), to: Math.max(this.#anchor.next, next) };
  }

  insertAt(offset) {
    this.note.cursor = offset;
    this.mode = 'insert';
  }

  openLineBelow() {
    this.insertAt(this.note.lineEnd);
    this.note.insert('\n');
  }

  openLineAbove() {
    const { lineStart } = this.note;
    this.note.replace(lineStart, lineStart, '\n');
    this.insertAt(lineStart);
  }

  deleteLine() {
    const { note } = this;
    const { row, lines } = note;
    note.text = lines.toSpliced(row, 1).join('\n');
    note.cursor = note.offsetAt(row, 0);
  }

  /** Makes the line a task, or ticks it, or unticks it. */
  toggleTask() {
    const { note } = this;
    const { lineStart } = note;
    const [prefix, , tick] = note.text.slice(lineStart).match(TASK);
    note.replace(lineStart, lineStart + prefix.length, tick === ' ' ? '- [x] ' : '- [ ] ');
  }

  stampTime() {
    this.note.cursor = this.note.lineEnd;
    this.note.insert(` @${new Date().toTimeString().slice(0, 8)}`);
  }

  select() {
    this.#anchor = { cursor: this.note.cursor, next: this.note.next };
    this.mode = 'select';
  }

  copy() {
    const { from, to } = this.selection;
    this.#clipboard = this.note.text.slice(from, to);
    this.mode = 'normal';
    this.message = { text: 'Copied', tone: 'success' };
  }

  cut() {
    const { from, to } = this.selection;
    this.#clipboard = this.note.text.slice(from, to);
    this.note.replace(from, to, '');
    this.mode = 'normal';
  }

  put() {
    this.note.insert(this.#clipboard);
  }

  show(note) {
    this.note = note;
    this.mode = 'normal';
  }

  switchBy(step) {
    this.show(this.notes.at((this.notes.indexOf(this.note) + step) % this.notes.length));
  }

  toggleInbox() {
    this.showInbox = !this.showInbox;
  }

  save(notes = [this.note]) {
    try {
      for (const note of notes) note.save();
      this.message = { text: `Saved ${notes.map((note) => note.name).join(', ') || 'nothing'}`, tone: 'success' };
    } catch (error) {
      this.message = { text: `Could not save: ${error.message}`, tone: 'error' };
    }
  }

  saveAll() {
    this.save(this.notes.filter((note) => note.modified));
  }

  quit() {
    const finish = () => {
      this.done = true;
    };
    if (this.notes.some((note) => note.modified)) this.confirm('Quit without saving?', finish);
    else finish();
  }

  confirm(question, onYes) {
    this.mode = 'confirm';
    this.message = { text: `${question} y/n`, tone: 'question' };
    this.#onYes = onYes;
  }

  answer(yes) {
    this.mode = 'normal';
    if (yes) this.#onYes();
  }
}
