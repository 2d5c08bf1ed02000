import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/xterm';
import { ANSI_COLOR_NAMES, PALETTE, THEME } from '../../shared/screen/theme.ts';
import { xtermCore } from '../../shared/screen/xterm-internals.ts';

export const FONT_FAMILY = '"Terminal Lines", "JetBrains Mono", "DejaVu Sans Mono", Menlo, Consolas, monospace';

const NAMED_COLORS = Object.fromEntries(
  ANSI_COLOR_NAMES.map((name, index) => [name.replace(/-./, (dash) => dash.charAt(1).toUpperCase()), PALETTE[index]]),
);

/** A terminal that only shows. It sends nothing, and is given only cells, never a target's own sequences. */
export function createTerminal(): Terminal {
  const terminal = new Terminal({
    allowProposedApi: true,
    logLevel: 'off',
    disableStdin: true,
    scrollback: 0,
    fontFamily: FONT_FAMILY,
    drawBoldTextInBrightColors: false,
    cursorInactiveStyle: 'outline',
    theme: { ...THEME, ...NAMED_COLORS, cursorAccent: THEME.background, extendedAnsi: PALETTE.slice(16) },
  });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';

  // xterm.js hides the cursor until its first focus, which a viewer never gets.
  xtermCore(terminal).coreService.isCursorInitialized = true;
  return terminal;
}
