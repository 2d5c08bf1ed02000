const CONTROL = /[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

export function controlPicture(code: number): string {
  if (code === 0x09) return '⇥';
  if (code < 0x20) return String.fromCharCode(0x2400 + code);
  return code === 0x7f ? '␡' : `<U+${code.toString(16).toUpperCase().padStart(4, '0')}>`;
}

/** One line that is safe to print anywhere: controls become their pictures. */
export function showControls(text: string): string {
  return text.replace(CONTROL, (control) => controlPicture(control.charCodeAt(0)));
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

export function quote(text: string, length = 200): string {
  return `"${showControls(shorten(text, length))}"`;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function formatDuration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)}ms` : `${Number((ms / 1000).toFixed(1))}s`;
}

export function formatRange(from: number, to: number): string {
  return from === to ? `${from}` : `${from}-${to}`;
}

/** "row 3", or "rows 1-3, 7". */
export function formatRows(rows: readonly number[]): string {
  const ranges: [number, number][] = [];
  for (const row of rows) {
    const last = ranges.at(-1);
    if (last?.[1] === row - 1) last[1] = row;
    else ranges.push([row, row]);
  }
  return `${rows.length === 1 ? 'row' : 'rows'} ${ranges.map(([from, to]) => formatRange(from, to)).join(', ')}`;
}

export function formatColumns(from: number, to: number): string {
  return `${from === to ? 'column' : 'columns'} ${formatRange(from, to)}`;
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** Compiles a user's pattern. Unicode mode refuses needless escapes such as `\:`, which people do type. */
export function userRegExp(source: string): RegExp {
  try {
    return new RegExp(source, 'gmu');
  } catch {
    return new RegExp(source, 'gm');
  }
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Text for XML or HTML, in content or an attribute. Characters that XML cannot hold become visible stand-ins. */
export function escapeMarkup(text: string): string {
  return text.replace(
    /[&<>"'\x00-\x08\x0b-\x1f\ufffe\uffff\p{Surrogate}]/gu,
    (char) => ENTITIES[char] ?? (char < ' ' ? showControls(char) : '\ufffd'),
  );
}

/** The same text whether it was saved with LF or CRLF, with a byte order mark or without. */
export function plainLines(text: string): string {
  return text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
}

/** The same text whether or not an editor trimmed the ends of its lines, or of the file. */
export function trimLines(text: string): string {
  return `${text
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd()}\n`;
}

export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  const [amount, unit] = bytes < 1024 ** 2 ? [bytes / 1024, 'KB'] : [bytes / 1024 ** 2, 'MB'];
  return `${Number(amount.toFixed(1))} ${unit}`;
}
