import { homedir } from 'node:os';
import { join } from 'node:path';
import { REQUESTED_SIZE } from '../host.ts';
import { macHost } from './mac-host.ts';

export const iterm2 = macHost({
  name: 'iterm2',
  label: 'iTerm2',
  bundleId: 'com.googlecode.iterm2',
  bundles: () => ['/', homedir()].map((base) => join(base, 'Applications/iTerm.app')),
  remedy: 'Install it in Applications, from https://iterm2.com.',
  open: [
    'set ourWindow to (create window with default profile command (item 1 of argv))',
    'tell current session of ourWindow',
    `set columns to ${REQUESTED_SIZE.cols}`,
    `set rows to ${REQUESTED_SIZE.rows}`,
    'set ourSession to unique id',
    'end tell',
    'return ((id of ourWindow) as text) & " " & ourSession',
  ],
  close: [
    'if it is not running then return',
    'repeat with aTab in tabs of window id ((item 1 of argv) as integer)',
    'repeat with aSession in sessions of aTab',
    'if unique id of aSession is (item 2 of argv) then',
    'close aSession',
    'return',
    'end if',
    'end repeat',
    'end repeat',
  ],
});
