export type { CommonOptions, Duration, LaunchOptions, Result, StepValue, Terminal } from './api.ts';
export { RunError } from './api.ts';
export { launch } from './launch.ts';
export { run } from './run.ts';
