export type MouseTracking = 'none' | 'x10' | 'vt200' | 'drag' | 'any';
export type MouseEncoding = 'default' | 'sgr' | 'sgr-pixels';

/** The modes that a target has set which change the bytes of a key, a paste or a click. */
export interface InputModes {
  applicationCursor: boolean;
  applicationKeypad: boolean;
  bracketedPaste: boolean;
  /** xterm's modifyOtherKeys level: 0, 1 or 2. */
  modifyOtherKeys: number;
  /** The kitty keyboard protocol's progressive enhancement flags. */
  kittyFlags: number;
  mouseTracking: MouseTracking;
  mouseEncoding: MouseEncoding;
  /** The wheel sends arrow keys: the alternate screen is up and mode 1007 is not reset. */
  alternateScroll: boolean;
}

export const DEFAULT_MODES: InputModes = {
  applicationCursor: false,
  applicationKeypad: false,
  bracketedPaste: false,
  modifyOtherKeys: 0,
  kittyFlags: 0,
  mouseTracking: 'none',
  mouseEncoding: 'default',
  alternateScroll: false,
};
