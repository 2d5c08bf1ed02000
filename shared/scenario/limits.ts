const MB = 1024 * 1024;

/** Larger files take seconds to parse, and their bulk belongs in `files: { from }`. */
export const MAX_SCENARIO_BYTES = MB;
/** How much a file may stand for once its aliases are followed, counted in values and characters. */
export const MAX_EXPANDED_SIZE = 4 * MB;
export const MAX_STEPS = 10_000;
/** Each key event is a line of the trace. */
export const MAX_REPEAT = 10_000;
/** Far beyond any display, and still quick to copy at every capture. */
export const MAX_COLS = 1000;
export const MAX_ROWS = 500;
/** A day: timers cannot be much longer. */
export const MAX_DURATION_MS = 24 * 60 * 60 * 1000;

export const DEFAULT_VIEWPORT = { cols: 80, rows: 24 };
export const DEFAULT_TIMEOUT_MS = 5000;
/** A runaway program must not fill the disk: the artifacts hold its output three times. */
export const DEFAULT_MAX_OUTPUT = 512 * MB;
