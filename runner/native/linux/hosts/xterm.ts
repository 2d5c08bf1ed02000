import { THEME } from '../../../../shared/screen/theme.ts';
import { REQUESTED_SIZE, WINDOW_TITLE } from '../../host.ts';
import { ANSI_COLORS, FONT, PADDING_PIXELS, SCROLLBACK_LINES, xHost } from '../x-host.ts';

export const xterm = xHost({
  name: 'xterm',
  label: 'xterm',
  versionArgs: ['-version'],
  open(stage, command) {
    stage.start('xterm', [
      // A class of our own leaves out the XTerm resources that the user has loaded into the display.
      ...['-class', 'Ttyproof', '-name', 'ttyproof', '-T', WINDOW_TITLE],
      ...['-geometry', `${REQUESTED_SIZE.cols}x${REQUESTED_SIZE.rows}`, '-u8', '-ut', '+sb', '+bc'],
      ...['-fa', FONT.family, '-fs', String(FONT.points), '-bw', '0', '-b', String(PADDING_PIXELS)],
      ...['-bg', THEME.background, '-fg', THEME.foreground, '-cr', THEME.cursor],
      ...ANSI_COLORS.flatMap((color, index) => ['-xrm', `ttyproof.vt100.color${index}: ${color}`]),
      ...['-sl', String(SCROLLBACK_LINES), '-e', ...command],
    ]);
  },
});
