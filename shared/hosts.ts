/** Native terminal hosts, each platform's in order of preference. */
export const HOST_NAMES = [
  'kitty',
  'alacritty',
  'gnome-terminal',
  'konsole',
  'xterm',
  'iterm2',
  'terminal-app',
  'windows-terminal',
] as const;

export type HostName = (typeof HOST_NAMES)[number];
