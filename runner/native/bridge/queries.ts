/** All that some terminal answers. Taking too much for a query costs only a fence. */
const QUERY_FORMS = [
  /\[[0-?]*[cntx]/, // attributes, status, window reports, parameters
  /\[[0-?]*(?:\$[puw]|\*y|"v|'\|)/, // modes, state, checksums, extent, locator
  /\[(?:>[0-9]*q|\?[0-9;]*[umS]|\?2048h)/, // version, keyboard protocols, graphics, in-band size
  /\][^\x07\x1b?]*\?[^\x07\x1b]*(?:\x07|\x1b\\)/, // colours and the clipboard
  /(?:P[$+]|_G)[^\x1b]*\x1b\\/, // settings, capabilities, kitty graphics
  /Z/,
];

/** A doubled ESC is a sequence wrapped for tmux, which a terminal may skip whole. */
const QUERY = new RegExp(`(?<!\x1b)\x1b(?:${QUERY_FORMS.map(({ source }) => source).join('|')})`, 'g');

export interface Queries {
  /** The offset just after the last one. */
  end: number;
  /** How many ask for the terminal's status, as a fence does. */
  statusCount: number;
  asksCursor: boolean;
}

/** The queries in a piece of output that starts and ends between sequences. */
export function findQueries(output: Buffer): Queries | undefined {
  let found: Queries | undefined;
  for (const { 0: query, index } of output.toString('latin1').matchAll(QUERY)) {
    found ??= { end: 0, statusCount: 0, asksCursor: false };
    found.end = index + query.length;
    if (/^\x1b\[0*5n/.test(query)) found.statusCount++;
    if (/^\x1b\[\??0*6[;n]/.test(query)) found.asksCursor = true;
  }
  return found;
}
