/** The first Ctrl+C lets the runs write their evidence. A second one ends at once, and the watchdog cleans up. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let interruptedAt = 0;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      // npm passes on a Ctrl+C that the terminal has already sent us.
      if (controller.signal.aborted && performance.now() - interruptedAt > 500) process.kill(process.pid, 'SIGKILL');
      interruptedAt ||= performance.now();
      controller.abort();
    });
  }
  return controller.signal;
}
