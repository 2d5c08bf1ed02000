import { REQUESTED_SIZE } from '../host.ts';
import { macHost } from './mac-host.ts';

/** Closing a tab whose process still runs asks the user first. The bridge ends within moments of its socket. */
const EXIT_LOOKS = 40;
const EXIT_LOOK_SECONDS = 0.05;

export const terminalApp = macHost({
  name: 'terminal-app',
  label: 'Terminal.app',
  bundleId: 'com.apple.Terminal',
  bundles: () => ['/System/Applications/Utilities/Terminal.app', '/Applications/Utilities/Terminal.app'],
  remedy: 'It is part of macOS, but is not in Applications/Utilities.',
  // A tab has no id, only a tty, and an old window whose shell has ended may still show the same one.
  open: [
    'set oldWindows to id of every window',
    'set ourTab to do script ("exec " & (item 1 of argv))',
    'set ourTty to tty of ourTab',
    `set number of columns of ourTab to ${REQUESTED_SIZE.cols}`,
    `set number of rows of ourTab to ${REQUESTED_SIZE.rows}`,
    'repeat with anId in (get id of every window)',
    'set windowId to contents of anId',
    'try',
    'if oldWindows does not contain windowId and (tty of every tab of window id windowId) is {ourTty} then',
    'return (windowId as text) & " " & ourTty',
    'end if',
    'end try',
    'end repeat',
  ],
  close: [
    'if it is not running then return',
    'set ourWindow to window id ((item 1 of argv) as integer)',
    `repeat ${EXIT_LOOKS} times`,
    'if (tty of every tab of ourWindow) is not {item 2 of argv} then return',
    'if (processes of tab 1 of ourWindow) is {} then exit repeat',
    `delay ${EXIT_LOOK_SECONDS}`,
    'end repeat',
    'close ourWindow saving no',
  ],
});
