import { THEME } from '../../../../shared/screen/theme.ts';
import { REQUESTED_SIZE, WINDOW_TITLE } from '../../host.ts';
import { ANSI_COLORS, FONT, PADDING_PIXELS, SCROLLBACK_LINES, xHost } from '../x-host.ts';

const POINTS_PER_PIXEL = 0.75;

export const kitty = xHost({
  name: 'kitty',
  label: 'kitty',
  needsOpenGl: true,
  open(stage, command) {
    const settings = {
      ...THEME,
      ...Object.fromEntries(ANSI_COLORS.map((color, index) => [`color${index}`, color])),
      font_family: FONT.family,
      font_size: FONT.points,
      window_padding_width: PADDING_PIXELS * POINTS_PER_PIXEL,
      scrollback_lines: SCROLLBACK_LINES,
      // It keeps one screen of scrollback even so.
      wheel_scroll_multiplier: 0,
      wheel_scroll_min_lines: 0,
      remember_window_size: 'no',
      initial_window_width: `${REQUESTED_SIZE.cols}c`,
      initial_window_height: `${REQUESTED_SIZE.rows}c`,
      cursor_blink_interval: 0,
      shell_integration: 'disabled',
      confirm_os_window_close: 0,
      clear_all_shortcuts: 'yes',
      enable_audio_bell: 'no',
      update_check_interval: 0,
      linux_display_server: 'x11',
    };
    const options = Object.entries(settings).flatMap(([name, value]) => ['-o', `${name}=${value}`]);
    stage.start('kitty', ['--config', 'NONE', '--title', WINDOW_TITLE, ...options, '--', ...command]);
  },
});
