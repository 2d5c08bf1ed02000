// Stands in for the global `performance`, of which the CLI and xterm.js only read the time. Node loads nine modules for it.
const clock = { now: () => process.uptime() * 1000 };

export { clock as performance, clock as 'globalThis.performance' };
