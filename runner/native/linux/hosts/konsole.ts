import { THEME } from '../../../../shared/screen/theme.ts';
import { REQUESTED_SIZE, WINDOW_TITLE } from '../../host.ts';
import { ANSI_COLORS, FONT, PADDING_PIXELS, xHost } from '../x-host.ts';

const SCROLL_BAR_HIDDEN = 2;
const NO_SCROLLBACK = 0;

function colorScheme(): string[] {
  const colors = [
    ...['', 'Intense'].flatMap((kind) => [
      [`Background${kind}`, THEME.background],
      [`Foreground${kind}`, THEME.foreground],
    ]),
    ...ANSI_COLORS.map((color, index) => [`Color${index % 8}${index < 8 ? '' : 'Intense'}`, color]),
  ];
  return colors.flatMap(([name, color]) => [`[${name}]`, `Color=${color}`]);
}

export const konsole = xHost({
  name: 'konsole',
  label: 'Konsole',
  open(stage, command) {
    stage.write('.local/share/konsole/ttyproof.colorscheme', colorScheme());
    const profile = stage.write('.local/share/konsole/ttyproof.profile', [
      '[General]',
      'Name=ttyproof',
      `LocalTabTitleFormat=${WINDOW_TITLE}`,
      `TerminalColumns=${REQUESTED_SIZE.cols}`,
      `TerminalRows=${REQUESTED_SIZE.rows}`,
      `TerminalMargin=${PADDING_PIXELS}`,
      'ShowTerminalSizeHint=false',
      '[Appearance]',
      'ColorScheme=ttyproof',
      `Font=${FONT.family},${FONT.points}`,
      '[Scrolling]',
      `ScrollBarPosition=${SCROLL_BAR_HIDDEN}`,
      `HistoryMode=${NO_SCROLLBACK}`,
      'HighlightScrolledLines=false',
      '[Terminal Features]',
      'FlowControlEnabled=false',
    ]);
    // No option hides the toolbars. An empty layout with a higher version than the built-in one does.
    for (const name of ['konsole', 'session']) {
      stage.write(`.local/share/kxmlgui5/konsole/${name}ui.rc`, [`<gui name="${name}" version="9999"/>`]);
    }
    const options = ['--separate', '--hide-menubar', '--hide-tabbar', '--notransparency', '--profile', profile];
    stage.start('konsole', [...options, '-e', ...command], { QT_QPA_PLATFORM: 'xcb' });
  },
});
