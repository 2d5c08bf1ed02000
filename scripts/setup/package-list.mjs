// What the app and the tests need on Linux, by Debian's package names.

/** Each package, with the command that shows its presence on another distribution. */
export const PROGRAMS = {
  // A private display, and what drives and inspects it
  xvfb: 'Xvfb',
  xauth: 'xauth',
  xdotool: 'xdotool',
  chromium: 'chromium',
  procps: 'ps',
  // Native terminal hosts
  xterm: 'xterm',
  kitty: 'kitty',
  alacritty: 'alacritty',
  konsole: 'konsole',
  'gnome-terminal': 'gnome-terminal',
  'dbus-daemon': 'dbus-daemon',
  'dbus-bin': 'dbus-send',
  // Programs that tests drive
  asciinema: 'asciinema',
  dialog: 'dialog',
  fish: 'fish',
  fzf: 'fzf',
  git: 'git',
  htop: 'htop',
  less: 'less',
  nano: 'nano',
  neovim: 'nvim',
  python3: 'python3',
  sqlite3: 'sqlite3',
  tmux: 'tmux',
  vim: 'vim',
};

/** Each package, with the shared library that shows its presence on another distribution. */
export const LIBRARIES = {
  // Electron
  'libgtk-3-0': 'libgtk-3.so.0',
  libnss3: 'libnss3.so',
  libasound2: 'libasound.so.2',
  libgbm1: 'libgbm.so.1',
  // kitty and Alacritty
  libgl1: 'libGL.so.1',
  libegl1: 'libEGL.so.1',
  'libglx-mesa0': 'libGLX_mesa.so.0',
  'libxkbcommon-x11-0': 'libxkbcommon-x11.so.0',
};

/** Fonts, software rendering and terminal descriptions. */
export const DATA = [
  'fonts-dejavu-core',
  'fonts-noto-cjk',
  'fonts-noto-color-emoji',
  'libgl1-mesa-dri',
  'ncurses-term',
];

/** These have the suffix `t64` from Debian 13 on. */
export const RENAMED_FOR_64_BIT_TIME = ['libgtk-3-0', 'libasound2'];
