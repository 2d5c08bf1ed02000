import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/xterm';
import { ANSI_COLOR_NAMES, PALETTE, THEME } from '../../shared/screen/theme.ts';
import { xtermCore } from '../../shared/screen/xterm-internals.ts';

export const FONT_FAMILY = '"Terminal Lines", "JetBrains Mono", "DejaVu Sans Mono", Menlo, Consolas, monospace';
const HYPERLINK = 8;

const NAMED_COLORS = Object.fromEntries(
  ANSI_COLOR_NAMES.map((name, index) => [name.replace(/-./, (dash) => dash.charAt(1).toUpperCase()), PALETTE[index]]),
);

/** A terminal that only shows. It has no clipboard addon and no links, and `onData` gives only what a person did. */
export function createTerminal(): Terminal {
  const terminal = new Terminal({
    allowProposedApi: true,
    logLevel: 'off',
    scrollback: 0,
    fontFamily: FONT_FAMILY,
    drawBoldTextInBrightColors: false,
    cursorInactiveStyle: 'outline',
    theme: { ...THEME, ...NAMED_COLORS, cursorAccent: THEME.background, extendedAnsi: PALETTE.slice(16) },
  });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  terminal.parser.registerOscHandler(HYPERLINK, () => true);
  // No option turns replies off and leaves keys on. Only the core knows which of the two it is sending.
  const { coreService } = xtermCore(terminal);
  const send = coreService.triggerDataEvent.bind(coreService);
  coreService.triggerDataEvent = (data, wasUserInput) => wasUserInput && send(data, true);
  // xterm.js hides the cursor until its first focus, which a viewer never gets.
  coreService.isCursorInitialized = true;
  return terminal;
}
