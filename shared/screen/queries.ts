import type { Terminal } from '@xterm/headless';
import { BEL } from '../stream/syntax.ts';
import { VERSION } from '../version.ts';
import { param } from './keyboard-modes.ts';
import { CELL_PIXELS, PALETTE, THEME } from './theme.ts';
import { xtermCore } from './xterm-internals.ts';

const ST = '\x1b\\';
const DYNAMIC_COLORS = [THEME.foreground, THEME.background, THEME.cursor];
const FIRST_DYNAMIC_COLOR = 10;
const COLOR_SCHEME_QUERY = 996;

/** The terminfo capabilities that we vouch for. `true` is a flag. */
const CAPABILITIES = new Map<string, string | true>([
  ['TN', 'xterm-256color'],
  ['name', 'xterm-256color'],
  ['Co', '256'],
  ['colors', '256'],
  ['RGB', '8/8/8'],
  ['Tc', true],
]);

function xColor(hex: string): string {
  return `rgb:${[1, 3, 5].map((at) => hex.slice(at, at + 2).repeat(2)).join('/')}`;
}

function capabilityReply(hexName: string): string {
  if (!/^([0-9a-f]{2})+$/i.test(hexName)) return `\x1bP0+r${ST}`;
  const value = CAPABILITIES.get(hexName.replace(/../g, (pair) => String.fromCharCode(Number.parseInt(pair, 16))));
  if (value === undefined) return `\x1bP0+r${hexName}${ST}`;
  const hexValue = value === true ? '' : `=${value.replace(/./g, (char) => char.charCodeAt(0).toString(16))}`;
  return `\x1bP1+r${hexName}${hexValue}${ST}`;
}

function windowReply(operation: number, cols: number, rows: number): string | undefined {
  const { width, height } = CELL_PIXELS;
  const replies: Record<number, string> = {
    11: '1',
    13: '3;0;0',
    14: `4;${rows * height};${cols * width}`,
    15: `5;${rows * height};${cols * width}`,
    16: `6;${height};${width}`,
    18: `8;${rows};${cols}`,
    19: `9;${rows};${cols}`,
  };
  return replies[operation];
}

/** xterm ends a reply as its query ended, with BEL or ST, and scripts read up to the one that they sent. */
function watchOscTerminator(terminal: Terminal): () => string {
  const handler = xtermCore(terminal)._inputHandler;
  const osc = handler._parser._oscParser;
  const put = osc.put.bind(osc);
  const parse = handler.parse.bind(handler);
  let afterPayload = 0;
  osc.put = (data, start, end) => {
    afterPayload = end;
    put(data, start, end);
  };
  handler.parse = (data) => {
    afterPayload = 0;
    parse(data);
  };
  return () => (handler._parseBuffer[afterPayload] === BEL ? '\x07' : ST);
}

/**
 * Answers the queries on which xterm.js is silent or misleading. Handlers run as the stream is parsed, so all replies
 * keep the order of their queries.
 */
export function answerQueries(terminal: Terminal, reply: (data: string) => void): void {
  const { parser } = terminal;
  const terminator = watchOscTerminator(terminal);
  const answer = (data: string | undefined): boolean => {
    if (data) reply(data);
    return data !== undefined;
  };

  parser.registerOscHandler(4, (data) => {
    for (const [, index] of data.matchAll(/(\d+);\?/g)) {
      const color = PALETTE[Number(index)];
      if (color) reply(`\x1b]4;${index};${xColor(color)}${terminator()}`);
    }
    return true;
  });
  DYNAMIC_COLORS.forEach((_, first) => {
    parser.registerOscHandler(FIRST_DYNAMIC_COLOR + first, (data) => {
      data.split(';').forEach((request, index) => {
        const color = DYNAMIC_COLORS[first + index];
        if (request !== '?' || !color) return;
        reply(`\x1b]${FIRST_DYNAMIC_COLOR + first + index};${xColor(color)}${terminator()}`);
      });
      return true;
    });
  });
  // There is no clipboard, so a read finds it empty.
  parser.registerOscHandler(52, (data) =>
    answer(/^\w*;\?$/.test(data) ? `\x1b]52;${data.slice(0, -1)}${terminator()}` : ''),
  );
  parser.registerDcsHandler({ intermediates: '+', final: 'q' }, (data) =>
    answer(data.split(';').map(capabilityReply).join('')),
  );
  parser.registerCsiHandler({ prefix: '>', final: 'q' }, () => answer(`\x1bP>|ttyproof(${VERSION})${ST}`));
  parser.registerCsiHandler({ prefix: '=', final: 'c' }, () => answer(`\x1bP!|00000000${ST}`));
  parser.registerCsiHandler({ prefix: '?', final: 'n' }, (params) =>
    answer(param(params, 0) === COLOR_SCHEME_QUERY ? '\x1b[?997;1n' : undefined),
  );
  // XTSMGRAPHICS: we draw no images, which its reply calls a failure.
  parser.registerCsiHandler({ prefix: '?', final: 'S' }, (params) => answer(`\x1b[?${param(params, 0)};3;0S`));
  // With a wrap pending, xterm.js would report a column past the margin.
  parser.registerCsiHandler({ final: 'n' }, (params) => {
    const { x, y } = xtermCore(terminal).buffer;
    return answer(param(params, 0) === 6 ? `\x1b[${y + 1};${Math.min(x + 1, terminal.cols)}R` : undefined);
  });
  xtermCore(terminal)._inputHandler._parser.registerCsiHandler({ final: 't' }, ({ params }) => {
    const report = windowReply(params[0] ?? 0, terminal.cols, terminal.rows);
    return answer(report && `\x1b[${report}t`);
  });
}
