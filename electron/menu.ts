import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { Input } from '../shared/ipc.ts';

type Commands = Input<'app:menu'>;

const IS_MAC = process.platform === 'darwin';
/** The groups with a menu of their own. All others, which come and go with the view, share one. */
const OWN_MENUS = ['File', 'Open recent', 'Run', 'View', 'Help'];
const SEPARATOR = { type: 'separator' } as const;

function accelerator(shortcut?: string): string | undefined {
  // macOS has no way to show a key without acting on it, and a bare letter belongs to the text fields.
  if (IS_MAC && !shortcut?.startsWith('Mod+')) return undefined;
  return shortcut?.replace('Mod+', 'CmdOrCtrl+').replace('Arrow', '').replace(/\+$/, 'Plus');
}

/** Builds the menu from the page's commands. The page handles their shortcuts, so the menu only shows them. */
export function showMenu(commands: Commands, run: (id: string) => void): void {
  const items = (name: string): MenuItemConstructorOptions[] =>
    commands
      .filter(({ group }) => group === name)
      .map(({ id, title, shortcut, disabled }) => ({
        id,
        label: title.replaceAll('&', '&&'),
        enabled: !disabled,
        accelerator: accelerator(shortcut),
        registerAccelerator: false,
        click: () => run(id),
      }));
  const others = [...new Set(commands.map(({ group }) => group))].filter((group) => !OWN_MENUS.includes(group));
  const recents = items('Open recent');
  const template: MenuItemConstructorOptions[] = [
    ...(IS_MAC ? [{ role: 'appMenu' } as const] : []),
    {
      label: 'File',
      submenu: [
        ...items('File'),
        { label: 'Open recent', enabled: recents.length > 0, submenu: recents },
        SEPARATOR,
        { role: IS_MAC ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: 'View',
      submenu: [
        ...items('View'),
        SEPARATOR,
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        { role: 'togglefullscreen' },
      ],
    },
    { label: 'Run', submenu: items('Run') },
    { label: 'Go', submenu: others.flatMap((group) => [SEPARATOR, ...items(group)]).slice(1) },
    ...(IS_MAC ? [{ role: 'windowMenu' } as const] : []),
    { role: 'help', submenu: items('Help') },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
