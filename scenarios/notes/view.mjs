// Lays out a frame. Every row is exactly as wide as the terminal.
import { cells, fit, over, spread, widthOf, wrap } from './cells.mjs';
import { MENU } from './keymap.mjs';
import { renderPage } from './page.mjs';
import { MODE_BADGES, THEME } from './theme.mjs';

const SMALLEST = { cols: 24, rows: 12 };
const INBOX_WIDTH = 28;
// Any narrower, and the inbox would crowd out the note.
const INBOX_MIN_COLS = 72;
const MENU_ITEM_WIDTH = 19;
// The tab bar, the note's two borders, the status bar and the hints.
const CHROME_ROWS = 5;

const HINTS = {
  normal: { i: 'insert', o: 'new line', t: 'tick', v: 'select', u: 'undo', Space: 'menu' },
  insert: { 'jk / Esc': 'stop typing' },
  select: { y: 'copy', d: 'cut', v: 'cancel' },
  menu: { Space: 'close' },
};

export function render(editor, cols, rows) {
  const { note, mode } = editor;
  const title = `${note.name}${note.modified ? ' (modified)' : ''} - notes`;
  if (cols < SMALLEST.cols || rows < SMALLEST.rows) {
    const notice = Array.from({ length: rows }, (_, y) => fit(cells(y === 0 ? 'Too small' : ''), cols));
    return { title, rows: notice, pageHeight: 1, targetAt: () => undefined };
  }

  const menu = mode === 'menu' ? menuBox(cols).slice(0, rows - CHROME_ROWS - 1) : [];
  const pageHeight = rows - CHROME_ROWS - menu.length;
  const inbox = editor.showInbox && cols >= INBOX_MIN_COLS ? inboxBox(editor.inbox, pageHeight) : undefined;
  const pageWidth = cols - 2 - (inbox ? INBOX_WIDTH : 0);
  const page = renderPage(editor, pageWidth, pageHeight);
  const body = box('', page.rows, pageWidth, pageHeight).map((row, y) => [...row, ...(inbox?.[y] ?? [])]);
  const tabs = tabBar(editor, cols);
  // Where the note's first line and column would be on the screen.
  const origin = { x: 1 + page.gutter - note.scroll.left, y: 2 - note.scroll.top };

  return {
    title,
    pageHeight,
    rows: [tabs, ...body, ...menu, statusBar(editor, cols), hintBar(editor, cols)].map((row) =>
      over(THEME.screen, row),
    ),
    cursor: ['menu', 'confirm'].includes(mode)
      ? undefined
      : { x: origin.x + note.column, y: origin.y + note.row, thin: mode === 'insert' },
    targetAt({ x, y }) {
      if (y === 0) return { note: tabs.flatMap((cell) => Array(cell.width).fill(cell.note))[x] };
      const onPage = x <= pageWidth && y >= 2 && y < 2 + pageHeight;
      return onPage ? { row: y - origin.y, column: x - origin.x } : undefined;
    },
  };
}

function tabBar(editor, cols) {
  const tabs = editor.notes.flatMap((note) => {
    const label = [...cells(`  ${note.name} `), ...cells(note.modified ? '● ' : '  ', THEME.key)];
    return over(note === editor.note ? THEME.activeTab : THEME.muted, label).map((cell) => ({ ...cell, note }));
  });
  return fit([...cells(' ◆ notes  ', THEME.logo), ...tabs], cols);
}

function statusBar({ note, mode }, cols) {
  const badge = cells(` ${mode.toUpperCase()} `, MODE_BADGES[mode]);
  const left = [...badge, ...cells(` ${note.name}`, { bold: true }), ...cells(note.modified ? ' · modified' : '')];
  const tasks = note.text.match(/^- \[[ x]\]/gm) ?? [];
  const progress =
    tasks.length > 0 ? `${tasks.filter((task) => task.includes('x')).length}/${tasks.length} done · ` : '';
  const right = cells(` ${progress}Ln ${note.row + 1}, Col ${note.column + 1} `);
  return over(THEME.status, spread(left, right, cols));
}

function hintBar({ message, mode }, cols) {
  if (message) return fit(cells(` ${message.text}`, THEME[message.tone]), cols);
  const row = [];
  for (const [key, label] of Object.entries(HINTS[mode])) {
    const hint = [...cells(` ${key} `, THEME.key), ...cells(`${label}  `, THEME.muted)];
    if (widthOf(row) + widthOf(hint) <= cols) row.push(...hint);
  }
  return fit(row, cols);
}

function menuBox(cols) {
  const items = Object.entries(MENU).map(([key, { label }]) =>
    fit([...cells(` ${key}  `, THEME.key), ...cells(label)], MENU_ITEM_WIDTH),
  );
  const perRow = Math.floor((cols - 2) / MENU_ITEM_WIDTH);
  const rows = [];
  while (items.length > 0) rows.push(items.splice(0, perRow).flat());
  return box('Menu', rows, cols - 2, rows.length);
}

/** Each entry is "sender: text". */
function inboxBox(entries, height) {
  const rows = entries.flatMap((entry) => {
    const [, sender = 'notice', text] = entry.match(/^(?:([^:]+): )?(.*)/);
    const lines = wrap(text, INBOX_WIDTH - 6).map((line) => cells(`   ${line}`));
    return [cells(` ● ${sender}`, THEME.tag), ...lines, []];
  });
  if (rows.length === 0) rows.push(cells(' Nothing new', THEME.muted));
  return box(`Inbox (${entries.length})`, rows, INBOX_WIDTH - 2, height);
}

/** `width` and `height` are those of the inside. */
function box(title, rows, width, height) {
  const line = (text) => cells(text, THEME.border);
  const heading = cells(title && ` ${title} `, THEME.boxTitle);
  return [
    [...line('╭'), ...fit([...line('─'), ...heading, ...line('─'.repeat(width))], width), ...line('╮')],
    ...Array.from({ length: height }, (_, y) => [...line('│'), ...fit(rows[y] ?? [], width), ...line('│')]),
    line(`╰${'─'.repeat(width)}╯`),
  ];
}
