import { ANSI_COLOR_NAMES, THEME } from '../../../../shared/screen/theme.ts';
import { REQUESTED_SIZE, WINDOW_TITLE } from '../../host.ts';
import { ANSI_COLORS, FONT, PADDING_PIXELS, SCROLLBACK_LINES, xHost } from '../x-host.ts';

function colorSetting(name: string): string {
  return name.startsWith('bright-') ? `colors.${name.replace('-', '.')}` : `colors.normal.${name}`;
}

export const alacritty = xHost({
  name: 'alacritty',
  label: 'Alacritty',
  needsOpenGl: true,
  open(stage, command) {
    const settings = {
      'window.dimensions.columns': REQUESTED_SIZE.cols,
      'window.dimensions.lines': REQUESTED_SIZE.rows,
      'window.padding.x': PADDING_PIXELS,
      'window.padding.y': PADDING_PIXELS,
      'scrolling.history': SCROLLBACK_LINES,
      'font.normal.family': FONT.family,
      'font.size': FONT.points,
      'colors.primary.background': THEME.background,
      'colors.primary.foreground': THEME.foreground,
      ...Object.fromEntries(ANSI_COLOR_NAMES.map((name, index) => [colorSetting(name), ANSI_COLORS[index]])),
    };
    // Values are YAML before 0.13 and TOML since. These JSON values are both.
    const options = Object.entries(settings).flatMap(([name, value]) => ['-o', `${name}=${JSON.stringify(value)}`]);
    stage.start('alacritty', ['--config-file', '/dev/null', '--title', WINDOW_TITLE, ...options, '-e', ...command], {
      WINIT_X11_SCALE_FACTOR: '1',
    });
  },
});
