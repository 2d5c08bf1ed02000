import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { THEME } from '../../../../shared/screen/theme.ts';
import { findProgram } from '../../../process/which.ts';
import { REQUESTED_SIZE, WINDOW_TITLE } from '../../host.ts';
import { firstLine, runTool, startService } from '../../tool.ts';
import { ANSI_COLORS, FONT, PADDING_PIXELS, SCROLLBACK_LINES, type Stage, xHost } from '../x-host.ts';

const BUS_NAME = 'org.gnome.Terminal';
/** The id that GNOME Terminal's schema gives its default profile. */
const PROFILE = 'b1dcc9dd-5262-4d8d-a863-c897e6d979b9';

/** The program that owns the windows. Distributions keep it off PATH, in one of these places. */
function findServer(): string | undefined {
  const prefixes = [dirname(dirname(findProgram('gnome-terminal') ?? '')), '/usr'];
  const folders = prefixes.flatMap((prefix) => ['libexec', 'lib', 'lib/gnome-terminal'].map((to) => join(prefix, to)));
  return findProgram('gnome-terminal-server', folders.join(':'));
}

function writeSettings(stage: Stage): void {
  stage.write('.config/glib-2.0/settings/keyfile', [
    '[org/gnome/terminal/legacy]',
    'headerbar=@mb false',
    'default-show-menubar=false',
    'shortcuts-enabled=false',
    'confirm-close=false',
    `[org/gnome/terminal/legacy/profiles:/:${PROFILE}]`,
    "cursor-blink-mode='off'",
    "scrollbar-policy='never'",
    `scrollback-lines=${SCROLLBACK_LINES}`,
    'audible-bell=false',
    'use-system-font=false',
    `font='${FONT.family} ${FONT.points}'`,
    'use-theme-colors=false',
    `background-color='${THEME.background}'`,
    `foreground-color='${THEME.foreground}'`,
    `palette=${JSON.stringify(ANSI_COLORS)}`,
  ]);
  stage.write('.config/gtk-3.0/gtk.css', [`vte-terminal { padding: ${PADDING_PIXELS}px; }`]);
}

/** On the user's bus, their own server would open the window. This one can start no service. */
function startBus({ scope, home, env, write }: Stage): Promise<string> {
  const config = write('bus.conf', [
    '<busconfig><type>session</type><auth>EXTERNAL</auth>',
    `<listen>unix:path=${join(home, 'session-bus')}</listen>`,
    '<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>',
    '</busconfig>',
  ]);
  const args = ['--nofork', '--print-address', `--config-file=${config}`];
  const bus = startService(scope, 'dbus-daemon', args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  return scope.wait(firstLine(bus.stdout as Readable));
}

export const gnomeTerminal = xHost({
  name: 'gnome-terminal',
  label: 'GNOME Terminal',
  missing() {
    if (!findServer()) return 'Its gnome-terminal-server was not found: reinstall the package gnome-terminal.';
    if (!findProgram('dbus-daemon') || !findProgram('dbus-send')) return 'Install dbus-daemon and dbus-send (dbus).';
    return undefined;
  },
  async open(stage, command) {
    writeSettings(stage);
    const env = {
      DBUS_SESSION_BUS_ADDRESS: await startBus(stage),
      GSETTINGS_BACKEND: 'keyfile',
      GDK_BACKEND: 'x11',
      NO_AT_BRIDGE: '1',
      GIO_USE_VFS: 'local',
    };
    stage.start(findServer() as string, [], env);
    const ask = ['--print-reply', '--dest=org.freedesktop.DBus', '/', 'org.freedesktop.DBus.GetNameOwner'];
    await stage.scope.poll(async () => {
      const { ok } = await runTool(stage.scope, 'dbus-send', [...ask, `string:${BUS_NAME}`], { ...stage.env, ...env });
      return ok || undefined;
    });
    const geometry = `--geometry=${REQUESTED_SIZE.cols}x${REQUESTED_SIZE.rows}`;
    const options = ['--wait', '--hide-menubar', `--title=${WINDOW_TITLE}`, geometry];
    stage.start('gnome-terminal', [...options, '--', ...command], env);
  },
});
