// A row of the screen is a list of cells: { text, width, style }. A wide character is one cell of width 2.

const CHARACTER = /[^\p{M}][\p{M}\u200d]*|\p{M}+/gu;
const WIDE =
  /^(?!\p{Regional_Indicator})[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;

/** Splits text into characters, each with its combining marks. */
export function characters(text) {
  return text.match(CHARACTER) ?? [];
}

/** A file's control characters must never reach the terminal. */
export function printable(text) {
  return text.replaceAll('\t', ' ').replace(/(?!\u200d)[\p{Cc}\p{Cf}]/gu, '\ufffd');
}

export function cells(text, style = {}) {
  return characters(text).map((one) => ({ text: printable(one), width: WIDE.test(one) ? 2 : 1, style }));
}

export function widthOf(row) {
  return row.reduce((sum, cell) => sum + cell.width, 0);
}

export function textWidth(text) {
  return widthOf(cells(text));
}

/** Exactly `width` columns of a row, from column `from`. Half of a wide character becomes a space. */
export function fit(row, width, from = 0) {
  const fitted = [];
  let x = -from;
  for (const cell of row) {
    if (x >= width) break;
    const visible = Math.min(x + cell.width, width) - Math.max(x, 0);
    if (visible === cell.width) fitted.push(cell);
    else if (visible > 0) fitted.push(...cells(' ', cell.style));
    x += cell.width;
  }
  return [...fitted, ...cells(' '.repeat(width - widthOf(fitted)))];
}

/** Puts `left` and `right` at the two ends of a row. With too little room, `right` goes. */
export function spread(left, right, width) {
  const room = width - widthOf(right);
  return room < widthOf(left) ? fit(left, width) : [...fit(left, room), ...right];
}

/** Gives each cell whatever its own style leaves open. */
export function over(base, row) {
  return row.map((cell) => ({ ...cell, style: { ...base, ...cell.style } }));
}

/** Breaks text into lines at spaces. */
export function wrap(text, width) {
  const lines = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
