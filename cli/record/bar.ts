import type { RecorderState } from '../../shared/recording/protocol.ts';
import type { Line, Style } from '../../shared/screen/snapshot.ts';
import { count, shorten } from '../../shared/text.ts';

const BAR: Style = { fg: 252, bg: 236 };
const KEY: Style = { fg: 117, bg: 236, bold: true };
const RECORDING: Style = { fg: 15, bg: 160, bold: true };
const WARNING: Style = { fg: 0, bg: 179 };
const ITEM_WIDTH = 26;

type Part = [text: string, style: Style];

function line(cols: number, ...parts: Part[]): Line {
  const used = parts.reduce((width, [text]) => width + text.length, 0);
  const spans = [...parts, [' '.repeat(Math.max(0, cols - used)), BAR] as Part].map(([text, style]) => ({
    text,
    style,
  }));
  return { spans };
}

export function statusBar(state: RecorderState, prefix: string, cols: number): Line {
  const badge = state.phase === 'starting' ? ' REPLAYING ' : state.hidden ? ' SECRET ' : ' REC ';
  const budget = state.maxKeyEvents === undefined ? '' : ` of ${state.maxKeyEvents}`;
  const counts = ` ${count(state.keyEvents, 'key')}${budget}  `;
  const menu = ' menu ';
  const room = Math.max(1, cols - badge.length - counts.length - prefix.length - menu.length);
  const last = state.steps.at(-1)?.text ?? state.file;
  return line(
    cols,
    [badge, RECORDING],
    [shorten(` ${last}`, room).padEnd(room), BAR],
    [counts, BAR],
    [prefix, KEY],
    [menu, BAR],
  );
}

export function noticeBar(message: string, cols: number): Line[] {
  const rows =
    message.match(new RegExp(`.{1,${Math.max(1, cols - 2)}}(?: |$)|.{1,${Math.max(1, cols - 2)}}`, 'gu')) ?? [];
  return rows.map((row) => line(cols, [` ${row}`.padEnd(cols), WARNING]));
}

export function menuBar(items: { key: string; label: string }[], cols: number): Line[] {
  const perRow = Math.max(1, Math.floor(cols / ITEM_WIDTH));
  return Array.from({ length: Math.ceil(items.length / perRow) }, (_, row) => {
    const parts = items.slice(row * perRow, (row + 1) * perRow).flatMap(({ key, label }): Part[] => [
      [` ${key} `, KEY],
      [label.padEnd(ITEM_WIDTH - key.length - 2), BAR],
    ]);
    return line(cols, ...parts);
  });
}

/** With the column in which the cursor belongs. */
export function questionBar(label: string, answer: string, cols: number): [Line, number] {
  const asked = ` ${shorten(label, Math.max(2, Math.floor(cols / 2)))}: `;
  const shown = answer.slice(-Math.max(1, cols - asked.length - 1));
  return [line(cols, [asked, KEY], [shown, BAR]), asked.length + shown.length + 1];
}
