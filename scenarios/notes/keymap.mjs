// What each key does. Letters, Shift and Space reach every command; the other keys are aliases.

const WHEEL_LINES = 3;

/** Each motion gives the cursor's new offset. */
const KEY_MOTIONS = {
  Left: (note) => Math.max(note.lineStart, note.previous),
  Right: (note) => Math.min(note.lineEnd, note.next),
  Up: (note) => note.offsetAt(note.row - 1, note.column),
  Down: (note) => note.offsetAt(note.row + 1, note.column),
  Home: (note) => note.lineStart,
  End: (note) => note.lineEnd,
  PageUp: (note, page) => note.offsetAt(note.row - page, note.column),
  PageDown: (note, page) => note.offsetAt(note.row + page, note.column),
};

const MOTIONS = {
  ...KEY_MOTIONS,
  h: KEY_MOTIONS.Left,
  j: KEY_MOTIONS.Down,
  k: KEY_MOTIONS.Up,
  l: KEY_MOTIONS.Right,
  H: KEY_MOTIONS.Home,
  J: KEY_MOTIONS.PageDown,
  K: KEY_MOTIONS.PageUp,
  L: KEY_MOTIONS.End,
  w: ({ text, cursor }) => cursor + text.slice(cursor).match(/^\S*\s*/)[0].length,
  e: ({ text, cursor, next }) => next + (text.slice(next).match(/^(\s*\S*)\S/u)?.[1].length ?? cursor - next),
  b: ({ text, cursor }) => text.slice(0, cursor).trimEnd().search(/\S*$/),
  g: () => 0,
  G: (note) => note.offsetAt(Number.POSITIVE_INFINITY, 0),
};

/** What follows Space. */
export const MENU = {
  w: { label: 'save', run: (editor) => editor.save() },
  n: { label: 'next note', run: (editor) => editor.switchBy(1) },
  i: { label: 'inbox', run: (editor) => editor.toggleInbox() },
  q: { label: 'quit', run: (editor) => editor.quit() },
  W: { label: 'save all', run: (editor) => editor.saveAll() },
  p: { label: 'previous note', run: (editor) => editor.switchBy(-1) },
  t: { label: 'time stamp', run: (editor) => editor.stampTime() },
};

const enter = (mode) => (editor) => {
  editor.mode = mode;
};
const deleteForward = ({ note }) => note.replace(note.cursor, note.next, '');

const COMMANDS = {
  normal: {
    ' ': enter('menu'),
    i: enter('insert'),
    a: (editor) => editor.insertAt(KEY_MOTIONS.Right(editor.note)),
    I: (editor) => editor.insertAt(editor.note.lineStart),
    A: (editor) => editor.insertAt(editor.note.lineEnd),
    o: (editor) => editor.openLineBelow(),
    O: (editor) => editor.openLineAbove(),
    x: deleteForward,
    Delete: deleteForward,
    d: (editor) => editor.deleteLine(),
    t: (editor) => editor.toggleTask(),
    v: (editor) => editor.select(),
    p: (editor) => editor.put(),
    u: ({ note }) => note.undo(),
  },
  select: {
    y: (editor) => editor.copy(),
    d: (editor) => editor.cut(),
    v: enter('normal'),
    Escape: enter('normal'),
  },
  insert: {
    Enter: ({ note }) => note.insert('\n'),
    Backspace: ({ note }) => note.replace(note.previous, note.cursor, ''),
    Delete: deleteForward,
    Escape: enter('normal'),
  },
};

let typedJ = false;

/** `frame` is what is on the screen, which gives the mouse and the page keys their meaning. */
export function handleEvent(editor, event, frame) {
  const { mode, note } = editor;
  const afterJ = typedJ;
  typedJ = mode === 'insert' && event.key === 'j';
  editor.message = undefined;
  if (mode !== 'insert') note.checkpoint();

  if (mode === 'confirm') editor.answer(event.key === 'y');
  else if (event.key === 'Ctrl+c') editor.quit();
  else if (mode === 'menu') choose(editor, event.key);
  else if (event.click) click(editor, frame.targetAt(event.click));
  else if (event.wheel) scroll(note, event.wheel * WHEEL_LINES, frame.pageHeight);
  else if (event.paste !== undefined) paste(editor, event.paste);
  else if (mode === 'insert' && event.printable) type(editor, event.key, afterJ);
  else if (MOTIONS[event.key]) note.cursor = MOTIONS[event.key](note, frame.pageHeight);
  else COMMANDS[mode][event.key]?.(editor);
}

function choose(editor, key) {
  editor.mode = 'normal';
  MENU[key]?.run(editor);
}

/** "jk" leaves insert mode. It needs no timer, because the j goes in at once and the k takes it back. */
function type(editor, key, afterJ) {
  if (afterJ && key === 'k') {
    COMMANDS.insert.Backspace(editor);
    editor.mode = 'normal';
  } else {
    editor.note.insert(key);
  }
}

function paste(editor, text) {
  if (editor.mode === 'select') editor.cut();
  editor.note.insert(text);
}

function click(editor, target) {
  if (target?.note) editor.show(target.note);
  else if (target?.row !== undefined) editor.note.cursor = editor.note.offsetAt(target.row, target.column);
}

function scroll(note, lines, pageHeight) {
  const top = Math.max(0, Math.min(note.scroll.top + lines, note.lines.length - pageHeight));
  note.scroll.top = top;
  note.cursor = note.offsetAt(Math.max(top, Math.min(note.row, top + pageHeight - 1)), note.column);
}
