import type { HostName } from '../../shared/hosts.ts';
import type { Host } from './host.ts';
import { alacritty } from './linux/hosts/alacritty.ts';
import { gnomeTerminal } from './linux/hosts/gnome-terminal.ts';
import { kitty } from './linux/hosts/kitty.ts';
import { konsole } from './linux/hosts/konsole.ts';
import { xterm } from './linux/hosts/xterm.ts';
import { iterm2 } from './macos/iterm2.ts';
import { terminalApp } from './macos/terminal-app.ts';
import { windowsTerminal } from './windows/windows-terminal.ts';

export const HOSTS: Record<HostName, Host> = {
  kitty,
  alacritty,
  'gnome-terminal': gnomeTerminal,
  konsole,
  xterm,
  iterm2,
  'terminal-app': terminalApp,
  'windows-terminal': windowsTerminal,
};
