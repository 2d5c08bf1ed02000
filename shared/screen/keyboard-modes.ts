import type { Terminal } from '@xterm/headless';
import type { InputModes } from '../keys/modes.ts';
import { xtermCore } from './xterm-internals.ts';

const ALL_KITTY_FLAGS = 0b11111;
/** The protocol asks for a bounded stack that forgets its oldest entries. */
const KITTY_STACK_DEPTH = 16;
const ALTERNATE_SCROLL = 1007;
const MODIFY_OTHER_KEYS = 4;
const MOUSE_ENCODINGS = { DEFAULT: 'default', SGR: 'sgr', SGR_PIXELS: 'sgr-pixels' } as const;

export type Params = (number | number[])[];

export function param(params: Params, index: number): number {
  const value = params[index];
  return typeof value === 'number' ? value : 0;
}

/** Tracks the input modes that xterm.js does not, and answers queries about them. Returns a reader of all modes. */
export function trackInputModes(terminal: Terminal, reply: (data: string) => void): () => InputModes {
  const initial = () => ({ normal: [0], alternate: [0], modifyOtherKeys: 0, alternateScroll: true });
  let state = initial();
  const stack = (): number[] => state[terminal.buffer.active.type];
  const kittyFlags = (): number => stack().at(-1) ?? 0;
  const observe = (prefix: string, final: string, handler: (params: Params) => void): void => {
    terminal.parser.registerCsiHandler({ prefix, final }, (params) => {
      handler(params);
      return false;
    });
  };

  observe('>', 'u', (params) => {
    if (stack().push(param(params, 0) & ALL_KITTY_FLAGS) > KITTY_STACK_DEPTH) stack().shift();
  });
  observe('<', 'u', (params) => {
    stack().splice(-(param(params, 0) || 1));
    if (stack().length === 0) stack().push(0);
  });
  observe('=', 'u', (params) => {
    const flags = param(params, 0) & ALL_KITTY_FLAGS;
    const how = param(params, 1);
    stack().splice(-1, 1, how === 2 ? kittyFlags() | flags : how === 3 ? kittyFlags() & ~flags : flags);
  });
  observe('?', 'u', () => reply(`\x1b[?${kittyFlags()}u`));

  observe('>', 'm', (params) => {
    if (param(params, 0) === MODIFY_OTHER_KEYS) state.modifyOtherKeys = Math.min(param(params, 1), 2);
    else if (params.length === 1 && param(params, 0) === 0) state.modifyOtherKeys = 0;
  });
  observe('>', 'n', (params) => {
    if (param(params, 0) === MODIFY_OTHER_KEYS) state.modifyOtherKeys = 0;
  });
  observe('?', 'm', (params) => {
    if (param(params, 0) === MODIFY_OTHER_KEYS) reply(`\x1b[>4;${state.modifyOtherKeys}m`);
  });

  for (const final of ['h', 'l']) {
    observe('?', final, (params) => {
      if (params.includes(ALTERNATE_SCROLL)) state.alternateScroll = final === 'h';
    });
  }
  terminal.parser.registerCsiHandler({ prefix: '?', intermediates: '$', final: 'p' }, (params) => {
    if (param(params, 0) !== ALTERNATE_SCROLL) return false;
    reply(`\x1b[?${ALTERNATE_SCROLL};${state.alternateScroll ? 1 : 2}$y`);
    return true;
  });
  terminal.parser.registerEscHandler({ final: 'c' }, () => {
    state = initial();
    return false;
  });

  return () => {
    const { modes } = terminal;
    return {
      applicationCursor: modes.applicationCursorKeysMode,
      applicationKeypad: modes.applicationKeypadMode,
      bracketedPaste: modes.bracketedPasteMode,
      modifyOtherKeys: state.modifyOtherKeys,
      kittyFlags: kittyFlags(),
      mouseTracking: modes.mouseTrackingMode,
      mouseEncoding: MOUSE_ENCODINGS[xtermCore(terminal).coreMouseService.activeEncoding],
      alternateScroll: state.alternateScroll && terminal.buffer.active.type === 'alternate',
    };
  };
}
