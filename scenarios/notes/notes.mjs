// A modal notes editor, for the example scenarios to drive: node notes.mjs [FILE...]
import { readFileSync } from 'node:fs';
import { Editor } from './editor.mjs';
import { createDecoder } from './input.mjs';
import { handleEvent } from './keymap.mjs';
import { Note } from './note.mjs';
import { drawFrame, openTerminal } from './terminal.mjs';
import { render } from './view.mjs';

/** The inbox stands for a provider, such as a sync service. Under test, the prelude says what it delivers. */
function readInbox() {
  const path = process.env.TTYPROOF_PRELUDE;
  return path ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];
}

function openEditor(paths) {
  if (!process.stdin.isTTY || !process.stdout.isTTY) throw new Error('it needs a terminal');
  const notes = (paths.length > 0 ? paths : ['notes.md']).map((path) => new Note(path));
  return new Editor(notes, readInbox());
}

function run(editor) {
  const decode = createDecoder();
  let frame;
  const redraw = () => {
    frame = render(editor, process.stdout.columns, process.stdout.rows);
    drawFrame(frame);
  };

  openTerminal();
  process.stdout.on('resize', redraw);
  process.stdin.setEncoding('utf8').on('data', (chunk) => {
    for (const event of decode(chunk)) {
      handleEvent(editor, event, frame);
      if (editor.done) process.exit(0);
      // One frame for each event, so that the output does not depend on how the input was chunked.
      redraw();
    }
  });
  redraw();
}

try {
  run(openEditor(process.argv.slice(2)));
} catch (error) {
  console.error(`notes: ${error.message}`);
  process.exit(1);
}
